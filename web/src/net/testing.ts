// A scripted server for the tests in this folder.

import type { Message, Snapshot, TableInfo, Update } from "../wire.generated";
import { Connection } from "./connection";

export class FakeSocket {
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  sent: { t: string; id: string; [field: string]: unknown }[] = [];
  closed = false;

  send(frame: string) {
    this.sent.push(JSON.parse(frame));
  }

  close() {
    this.closed = true;
  }

  say(message: Message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  welcome() {
    this.onopen?.();
    this.say({ t: "welcome", player: { id: "ADA", name: "Ada", avatar: 0 } });
  }

  /** The commands of one kind that it was sent. */
  all(t: string) {
    return this.sent.filter((command) => command.t === t);
  }

  lastId(t: string): string {
    return this.all(t).at(-1)?.id ?? "";
  }
}

export function connected() {
  const sockets: FakeSocket[] = [];
  const connection = new Connection(() => {
    sockets.push(new FakeSocket());
    return sockets.at(-1) as FakeSocket;
  });
  const socket = () => sockets.at(-1) as FakeSocket;
  connection.identify("token");
  socket().welcome();
  return { connection, sockets, socket };
}

export function snapshot(seq: number, changes: Partial<Snapshot> = {}): Snapshot {
  return {
    t: "table",
    table: "ABC",
    seq,
    info: { number: 1 } as TableInfo,
    seat: 0,
    chat: [],
    present: [true, true],
    spectators: 0,
    clocks: [null, null],
    view: { hand: ["a", "b"], pile: [] },
    events: ["deal"],
    to_act: [1],
    turn: null,
    ...changes,
  };
}

export function update(seq: number, changes: Partial<Update> = {}): Update {
  return {
    t: "update",
    table: "ABC",
    seq,
    view: { pile: [seq] },
    events: [`move ${seq}`],
    to_act: [0],
    turn: null,
    clocks: [null],
    info: null,
    ...changes,
  };
}
