import { signal } from "@preact/signals";
import type { Ok, Rules, TableCommand } from "../wire.generated";
import type { Without } from "./connection";
import { fold, fromSnapshot, type TableState } from "./fold";
import type { Heard, Line } from "./line";
import { codeOf } from "./refusal";

/** Refusals of a seat that may still leave room to watch. */
const NO_SEAT = ["table_full", "table_closed"];

/** Keeps one table's state current through gaps and reconnects, until it is closed. */
export class Feed {
  readonly state = signal<TableState | null>(null);
  /** The code of why the table cannot be shown. */
  readonly barred = signal<string | null>(null);
  /** Whether `state` has had every message since its snapshot. */
  private following = false;
  private asking = false;
  private closed = false;
  private readonly unlisten: () => void;

  /** `table` may be spelled as it was typed. The server's first answer corrects it. */
  constructor(
    private readonly connection: Line,
    private table: string,
    intent: "join" | "watch",
  ) {
    this.unlisten = connection.listen((message) => this.receive(message));
    this.resync(intent);
  }

  send(command: Without<TableCommand, "id" | "table">): Promise<Ok> {
    return this.connection.send({ ...command, table: this.table });
  }

  /** Asks for a seat again, now that the player has agreed to action sync. */
  agree(rules: Rules): void {
    this.barred.value = null;
    this.resync("join", rules);
  }

  close(): void {
    this.closed = true;
    this.unlisten();
    this.send({ t: "unwatch" }).catch(() => {});
  }

  private async resync(intent: "join" | "watch" = "watch", rules?: Rules): Promise<void> {
    this.following = false;
    if (this.asking || this.closed || this.barred.peek()) return;
    this.asking = true;
    try {
      this.table = (await this.send({ t: intent, rules })).table ?? this.table;
    } catch (error) {
      if (intent === "watch" || !NO_SEAT.includes(codeOf(error))) this.barred.value = codeOf(error);
    }
    this.asking = false;
    if (!this.following) this.resync();
  }

  private receive(message: Heard): void {
    const state = this.state.peek();
    switch (message.t) {
      case "welcome":
      case "lost":
        this.resync();
        break;
      case "beat":
        if (state && (message.tables[this.table] ?? 0) > state.seq) this.resync();
        break;
      case "removed":
        if (message.table === this.table) this.barred.value = message.code;
        break;
      case "table": {
        if (message.table !== this.table) break;
        const next = fromSnapshot(state, message, this.following, performance.now());
        this.following = true;
        this.state.value = next;
        break;
      }
      case "update":
      case "readied":
      case "computed":
      case "chat":
      case "presence": {
        if (message.table !== this.table || !state || !this.following) break;
        const next = fold(state, message, performance.now());
        if (next === "gap") this.resync();
        else this.state.value = next;
      }
    }
  }
}
