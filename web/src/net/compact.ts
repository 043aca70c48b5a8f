import type { Message, Update } from "../wire.generated";

type Compact = [
  table: string,
  seq: number,
  view: Update["view"],
  events: Update["events"],
  to_act: number[],
  clocks: Update["clocks"],
  turn?: [decision: number, legal: string[], previews: unknown[]] | null,
  id?: string | null,
  info?: Update["info"],
];

/** The messages in a frame. An update travels as an array, perhaps with the `ok` of our own move. */
export function expand(sent: Message | Compact): Message[] {
  if (!Array.isArray(sent)) return [sent];
  const [table, seq, view, events, to_act, clocks, choices = null, id = null, info = null] = sent;
  const turn = choices && { decision: choices[0], legal: choices[1], previews: choices[2] };
  const update: Update = { t: "update", table, seq, view, events, to_act, clocks, turn, info };
  return id === null ? [update] : [update, { t: "ok", id, seq }];
}
