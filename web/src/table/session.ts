import { computed, signal } from "@preact/signals";
import type { GameScreens } from "../games/contract";
import { connection, me } from "../net";
import { Feed } from "../net/feed";
import type { Position } from "../net/fold";
import { persist, request } from "../net/http";
import type { LocalHost } from "../net/line";
import { codeOf } from "../net/refusal";
import { python } from "../python";
import { Mirrored } from "../python/mirrored";
import { attempt } from "../shell/refusals";
import { go, rememberTable } from "../shell/route";
import type { Advice } from "../wire.generated";
import { acceptedPledge, checkDeal, pledge, type Verdict } from "./deal";
import { Pacer } from "./pacer";

/** The end of a match stays in sight this long before the result covers it. */
const LAST_LOOK = 1200;

const decisionIn = (position: Position | null | undefined) =>
  position?.turn ? `${position.number}.${position.turn.decision}` : null;

/** One visit to a table: what is known of it, what is shown, and what the player can do. */
export class Session {
  readonly feed: Feed;
  readonly mirrored = new Mirrored(connection, python, (id) => persist(() => this.content(id)));
  readonly pacer = new Pacer(
    (position) => this.pause(position),
    () => document.hidden,
  );
  /** Set once the game's code has loaded. */
  screens: GameScreens | null = null;
  /** The decision that this page has answered, unless the answer was refused. */
  private readonly spent = signal<string | null>(null);
  private readonly unsubscribe: () => void;

  constructor(
    code: string,
    intent: "join" | "watch",
    /** Set at a practice table. */
    readonly local?: LocalHost,
  ) {
    this.feed = new Feed(local ?? this.mirrored, code, intent);
    this.unsubscribe = this.feed.state.subscribe((state) => {
      if (!state) return;
      this.pacer.push(state.position);
      const seated = !local && state.position.seat !== null;
      if (seated && state.info.sync === "action") this.mirrored.start(state);
    });
  }

  content = (id: string): Promise<unknown> =>
    this.local?.content() ?? request("GET", `content/${id}`);

  /** The route that leads away from this table. */
  get home(): string {
    return this.local ? "offline" : "";
  }

  close(): void {
    this.unsubscribe();
    this.pacer.stop();
    this.feed.close();
  }

  /** The player's own seat, if they have one. */
  readonly own = computed(() => {
    const state = this.feed.state.value;
    return state?.info.seats[state.position.seat ?? -1] ?? null;
  });

  /** Names the decision on screen, while it is still the player's to make. */
  readonly decision = computed(() => {
    const shown = decisionIn(this.pacer.shown.value);
    const open = shown === decisionIn(this.feed.state.value?.position);
    return open && !this.own.value?.takeover ? shown : null;
  });

  readonly turn = computed(() =>
    this.decision.value && this.decision.value !== this.spent.value
      ? (this.pacer.shown.value?.turn ?? null)
      : null,
  );

  /** Whether a bot's help would now cost the player a reward. */
  readonly rewardAtStake = computed(() => {
    const state = this.feed.state.value;
    if (!state || this.own.value?.aided) return false;
    const { info, position } = state;
    const counts = !info.known_deal && info.sync === "state";
    return counts && Boolean(this.screens?.rewardAtStake?.(position.view as never));
  });

  /** Sends a command, and tells the player if it is refused. */
  command = (command: Parameters<Feed["send"]>[0]): Promise<boolean> =>
    attempt(this.feed.send(command), this.screens?.refusals);

  act = async (action: string): Promise<boolean> => {
    const turn = this.turn.peek();
    if (!turn) return false;
    const decision = this.decision.peek();
    this.spent.value = decision;
    const accepted = await this.command({
      t: "act",
      match: this.number,
      decision: turn.decision,
      action,
    });
    if (!accepted && this.spent.peek() === decision) this.spent.value = null;
    return accepted;
  };

  ask = async <Answer>(question: string): Promise<Answer> =>
    (await this.feed.send({ t: "ask", question })).answer as Answer;

  hint = async () => (await this.feed.send({ t: "hint" })).answer as Advice;

  takeover = (on: boolean) => this.command({ t: "takeover", match: this.number, on });

  resign = () => this.command({ t: "resign", match: this.number });

  async ready(): Promise<void> {
    const commitment = this.feed.state.peek()?.info.commitment;
    if (!commitment) return;
    try {
      await pledge(this.deal(this.number + 1), commitment, (nonce) =>
        this.feed.send({ t: "ready", commitment, nonce }),
      );
    } catch (error) {
      // Another tab was first, or the seats changed. Either way the screen shows how things stand.
      if (codeOf(error) !== "stale") throw error;
    }
  }

  verdict(): Verdict {
    const state = this.feed.state.peek();
    if (!state?.info.result) return "unchecked";
    const owners = state.info.seats.flatMap((sitter, seat) =>
      sitter?.player ? [seat === state.position.seat] : [],
    );
    return checkDeal(this.deal(this.number), state.info.result, owners);
  }

  /** How to check this match's downloaded record against what this browser kept. */
  verifyCommand(): string | null {
    const kept = acceptedPledge(this.deal(this.number));
    return kept
      ? `paizhuo verify RECORD --commitment ${kept.commitment} --nonce ${kept.nonce}`
      : null;
  }

  /** Goes home without waiting, since the command is resent until the server has it. */
  leave = (): void => {
    if (this.own.peek()) this.command({ t: "leave" });
    rememberTable(null);
    go(this.home, { replace: true });
  };

  private get number(): number {
    return this.feed.state.peek()?.info.number ?? 0;
  }

  private deal(number: number): string {
    return `${me.peek()?.id}.${this.feed.state.peek()?.table}.${number}`;
  }

  private pause({ events, fresh, toAct }: Position): number {
    const pause = fresh ? (this.screens?.pause(events.slice(-fresh) as never[]) ?? 0) : 0;
    return fresh && !toAct.length ? Math.max(pause, LAST_LOOK) : pause;
  }
}
