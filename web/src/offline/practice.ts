// Carries commands to paizhuo.table.practice, and its log to storage and back.

import { t } from "../i18n";
import { me } from "../net";
import type { Without } from "../net/connection";
import type { Heard, LocalHost } from "../net/line";
import { randomHex } from "../net/random";
import { codeOf, Refusal } from "../net/refusal";
import { python } from "../python";
import { go } from "../shell/route";
import type { Command, Create, Ok, Snapshot } from "../wire.generated";
import { remembered } from "./copy";
import { saves } from "./saves";

/** Before a bot moves for the player, so that they can take the seat back. */
const TAKE_BACK = 1200;

interface Outcome {
  /** Set if the table has changed. */
  save?: string;
  snapshot: Snapshot;
  answer?: unknown;
  refused?: string;
  /** The seat whose move a bot is to make. */
  due: number | null;
}

/** Nobody is shown a move before it is stored. */
async function run(request: object): Promise<Outcome> {
  const outcome = await python<Outcome>(request);
  if (outcome.save) {
    const { table: id, info } = outcome.snapshot;
    const { game, phase } = info;
    await saves.put({ id, game, phase, touched: Date.now(), text: outcome.save });
  }
  return outcome;
}

export async function openPractice(wish: Without<Create, "t" | "id">): Promise<void> {
  const last = remembered();
  const { name, avatar } = me.peek() ?? last?.profile ?? { name: t(["我", "Me"]), avatar: 0 };
  // With no ID, the name links to no profile.
  const player = { id: "", name, avatar, saved: last?.saved ?? {} };
  const id = randomHex(8);
  const { refused } = await run({ t: "open", id, player, wish });
  if (refused) throw new Refusal(refused);
  go(`practice/${id}`);
}

export class PracticeHost implements LocalHost {
  private listener: ((message: Heard) => void) | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly id: string) {}

  listen(listener: (message: Heard) => void): () => void {
    this.listener = listener;
    return () => {
      this.listener = null;
      clearTimeout(this.timer);
    };
  }

  content = () => this.inTurn((save) => python({ t: "content", save }));

  async send(command: Without<Command, "id">): Promise<Ok> {
    const ok = { t: "ok", id: "", table: this.id } as const;
    if (command.t === "unwatch") return ok;
    if (command.t === "leave") return this.inTurn(() => saves.delete(this.id)).then(() => ok);
    const { answer, refused } = await this.step({ t: "command", command });
    if (refused) throw new Refusal(refused);
    return { ...ok, answer };
  }

  /** Each turn starts from what is stored, so two tabs at one table cannot undo each other. */
  private inTurn<T>(work: (save: string) => Promise<T>): Promise<T> {
    const turn = this.queue.then(() =>
      navigator.locks.request(`paizhuo.practice.${this.id}`, async () => {
        const save = await saves.get(this.id);
        if (!save) throw new Refusal("unknown_table");
        return work(save.text);
      }),
    );
    this.queue = turn.catch(() => {});
    return turn;
  }

  private step(request: object): Promise<Outcome> {
    return this.inTurn(async (save) => {
      const outcome = await run({ ...request, save });
      const { snapshot, due } = outcome;
      if (!snapshot || !this.listener) return outcome;
      this.listener(snapshot);
      clearTimeout(this.timer);
      if (due !== null) {
        const mayReturn = snapshot.info.seats[due]?.takeover === "asked";
        this.timer = setTimeout(this.moveBot, mayReturn ? TAKE_BACK : 0);
      }
      return outcome;
    });
  }

  private moveBot = () =>
    this.step({ t: "bot" }).catch((error) =>
      this.listener?.({ t: "removed", table: this.id, code: codeOf(error) }),
    );
}
