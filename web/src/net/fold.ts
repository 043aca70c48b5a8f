import type {
  Chat,
  Line,
  Presence,
  Readied,
  Snapshot,
  TableInfo,
  Turn,
  Update,
} from "../wire.generated";
import type { Computed } from "./line";

const CHAT_LINES = 100;

/** A match as one seat sees it at one moment. It is a new object only when play has moved on. */
export interface Position {
  number: number;
  seat: number | null;
  view: unknown;
  events: unknown[];
  /** How many of the last events have just happened. */
  fresh: number;
  /** Reached by a reload or a resync, not by watching the move. */
  jumped: boolean;
  toAct: number[];
  turn: Turn | null;
}

export interface TableState {
  table: string;
  seq: number;
  info: TableInfo;
  position: Position;
  chat: Line[];
  present: boolean[];
  spectators: number;
  /** By seat, when the clock runs out, on the scale of `now`. */
  deadlines: (number | null)[];
}

const deadlines = (clocks: (number | null)[], now: number) =>
  clocks.map((left) => (left === null ? null : now + left));

const gist = ({ number, seat, view, events, toAct, turn }: Position) =>
  JSON.stringify([number, seat, view, events.length, toAct, turn]);

/** `following` says that nothing was missed since `before`, so what is new has just happened. */
export function fromSnapshot(
  before: TableState | null,
  snapshot: Snapshot,
  following: boolean,
  now: number,
): TableState {
  const { table, seq, info, seat, view, events, turn, chat, present, spectators } = snapshot;
  const known = before?.info.number === info.number ? before.position.events.length : 0;
  const position: Position = {
    number: info.number,
    seat,
    view,
    events,
    fresh: following ? Math.max(0, events.length - known) : 0,
    jumped: !following,
    toAct: snapshot.to_act,
    turn,
  };
  return {
    table,
    seq,
    info,
    position: before && gist(before.position) === gist(position) ? before.position : position,
    chat,
    present,
    spectators,
    deadlines: deadlines(snapshot.clocks, now),
  };
}

/** The server's word on a move that was predicted rightly changes nothing on screen. */
function withSight(state: TableState, { view, events, to_act, turn }: Computed): TableState {
  const before = state.position;
  const added = events.length - before.events.length;
  const fresh = Math.max(0, added);
  const position = { ...before, view, events, fresh, jumped: added < 0, toAct: to_act, turn };
  return gist(before) === gist(position) ? state : { ...state, position };
}

/** The state after a message: the same for a repeat, and "gap" if one before it was lost. */
export function fold(
  state: TableState,
  message: Update | Readied | Computed | Chat | Presence,
  now: number,
): TableState | "gap" {
  if (message.t === "presence") {
    const { present, spectators } = message;
    return { ...state, present, spectators, deadlines: deadlines(message.clocks, now) };
  }
  if (message.t === "computed") {
    if (!message.stored) return withSight(state, message);
    const { seq, clocks } = message.stored;
    if (seq !== state.seq + 1) return seq > state.seq ? "gap" : state;
    return { ...withSight(state, message), seq, deadlines: deadlines(clocks, now) };
  }
  const { seq } = message;
  if (seq <= state.seq) return state;
  if (seq > state.seq + 1) return "gap";
  if (message.t === "chat") {
    const chat = message.line ? [...state.chat, message.line].slice(-CHAT_LINES) : state.chat;
    return { ...state, seq, chat };
  }
  if (message.t === "readied") {
    const seats = state.info.seats.map((each, seat) =>
      each && seat === message.seat ? { ...each, ready: true } : each,
    );
    return { ...state, seq, info: { ...state.info, seats } };
  }
  const position: Position = {
    ...state.position,
    view: { ...(state.position.view as object), ...(message.view as object) },
    events: [...state.position.events, ...message.events],
    fresh: message.events.length,
    jumped: false,
    toAct: message.to_act,
    turn: message.turn,
  };
  const info = message.info ? { ...state.info, ...message.info } : state.info;
  const clocks = state.deadlines.map(
    (_, seat) => message.clocks[message.to_act.indexOf(seat)] ?? null,
  );
  return { ...state, seq, info, position, deadlines: deadlines(clocks, now) };
}
