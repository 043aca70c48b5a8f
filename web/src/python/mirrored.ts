import { signal } from "@preact/signals";
import type { Connection, Without } from "../net/connection";
import type { Heard, Line } from "../net/line";
import type {
  Actions,
  Command,
  Message,
  Ok,
  Progress,
  Rules,
  Sight,
  Snapshot,
} from "../wire.generated";

interface Reflection {
  sight?: Sight | null;
  have?: Progress | null;
  diverged?: boolean;
  hopeless?: boolean;
}

/** `state` until a seat is taken at an action-sync table. All but `action` play by state sync. */
export type Mode = "state" | "loading" | "action" | "failed";

/**
 * The line to one table at the server. Under action sync it passes the script and the actions
 * through the rules, so that its listener hears views either way.
 */
export class Mirrored implements Line {
  readonly mode = signal<Mode>("state");
  private table = "";
  private rules: Rules = {};
  private have: Progress | null = null;
  private listener: ((message: Heard) => void) | null = null;
  /** Python answers later, and messages, predictions and answers must keep their order. */
  private queue: Promise<unknown> | null = null;

  constructor(
    private readonly connection: Pick<Connection, "listen" | "send">,
    private readonly python: (request: object) => Promise<unknown>,
    private readonly content: (id: string) => Promise<unknown>,
  ) {}

  listen(listener: (message: Heard) => void): () => void {
    this.listener = listener;
    const unlisten = this.connection.listen((message) => {
      if (this.queue) this.inTurn(() => this.receive(message));
      else this.receive(message);
    });
    return () => {
      this.listener = null;
      unlisten();
    };
  }

  async send(command: Without<Command, "id">): Promise<Ok> {
    const wish = command.t === "watch" && this.running;
    const answer = this.connection.send(
      wish ? { ...command, rules: this.rules, ...(this.have && { have: this.have }) } : command,
    );
    const predicts = command.t === "act" && this.running;
    if (predicts) this.inTurn(() => this.show({ t: "predict", action: command.action }));
    try {
      return await answer;
    } catch (error) {
      if (predicts) this.inTurn(() => this.show({ t: "retract" }));
      throw error;
    } finally {
      // An answer promises that its effects have been heard.
      if (this.queue) await this.queue;
    }
  }

  /** Begins to load the rules, once the player has a seat at an action-sync table. */
  async start({ table, info }: Pick<Snapshot, "table" | "info">): Promise<void> {
    if (this.mode.peek() !== "state") return;
    this.mode.value = "loading";
    this.table = table;
    try {
      const { game, options } = info;
      const content = await this.content(info.content);
      if (!this.listener) return;
      this.rules = (await this.python({ t: "mirror", game, options, content })) as Rules;
    } catch {
      this.mode.value = "failed";
      return;
    }
    if (!this.listener) return;
    this.queue = Promise.resolve();
    this.mode.value = "action";
    // Nothing is missed meanwhile, so the table carries on without a jump.
    this.send({ t: "watch", table }).catch(() => this.listener?.({ t: "lost" }));
  }

  private get running(): boolean {
    return this.mode.peek() === "action" && this.listener !== null;
  }

  private inTurn(work: () => Promise<void>): void {
    this.queue = this.queue?.then(work).catch(console.error) ?? null;
  }

  private async receive(message: Message): Promise<void> {
    if ((message.t === "table" || message.t === "actions") && message.table === this.table) {
      if (this.running) return this.run(message);
      // Sent before the server heard of the fall back to state sync.
      if (message.t === "actions" || message.script) return;
    }
    this.listener?.(message);
  }

  private async run(message: Snapshot | Actions): Promise<void> {
    const { sight, diverged } = await this.reflect({ t: "receive", message });
    if (diverged) return;
    if (message.t === "table") {
      this.listener?.({ ...message, ...sight });
    } else if (sight) {
      const { table, seq, clocks } = message;
      this.listener?.({ t: "computed", table, stored: { seq, clocks }, ...sight });
    }
  }

  private async show(request: object): Promise<void> {
    if (!this.running) return;
    const { sight } = await this.reflect(request);
    if (sight) this.listener?.({ t: "computed", table: this.table, ...sight });
  }

  private async reflect(request: object): Promise<Reflection> {
    const broken = { diverged: true, hopeless: true };
    const reflection = (await this.python(request).catch(() => broken)) as Reflection;
    this.have = reflection.have ?? null;
    if (reflection.hopeless) this.mode.value = "failed";
    if (reflection.diverged) this.listener?.({ t: "lost" });
    return reflection;
  }
}
