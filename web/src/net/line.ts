import type { Command, Message, Ok, Sight } from "../wire.generated";
import type { Without } from "./connection";

/** What a seat sees, as worked out on this device. A predicted move has no number or clocks. */
export interface Computed extends Sight {
  t: "computed";
  table: string;
  stored?: { seq: number; clocks: (number | null)[] };
}

/** `lost` says that a message could not be read, so the table must be asked for again. */
export type Heard = Message | Computed | { t: "lost" };

/** The way to whoever hosts a table. A Connection is the plainest one. */
export interface Line {
  listen(listener: (message: Heard) => void): () => void;
  send(command: Without<Command, "id">): Promise<Ok>;
}

/** The host of a practice table, on this device. */
export interface LocalHost extends Line {
  content(): Promise<unknown>;
}
