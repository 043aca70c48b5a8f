import { signal } from "@preact/signals";
import type { Position } from "../net/fold";

/** The longest that a player who may act is kept waiting, with room for a frame to be drawn. */
const LONGEST_HOLD = 720;
/** With this many moves waiting, each is shown only briefly. */
const BACKLOG = 5;
const BRIEF = 350;

/**
 * Shows positions one at a time, each for its pause, because the server's bots answer at once.
 *
 * Who moved makes no difference. A move made by hand shows at once because its tap ended the
 * pause before it; an automatic pass has no tap, so it waits like any other move.
 */
export class Pacer {
  readonly shown = signal<Position | null>(null);
  /** Nothing is waiting, and the last move has had its pause. */
  readonly settled = signal(true);
  private queue: Position[] = [];
  private latest: Position | null = null;
  private shownAt = 0;
  /** When the player must be shown the turn that they have. */
  private limit = Infinity;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly pause: (position: Position) => number,
    private readonly hidden: () => boolean,
  ) {}

  push(position: Position): void {
    const before = this.latest;
    if (position === before) return;
    this.latest = position;
    if (!position.turn) this.limit = Infinity;
    else if (position.turn.decision !== before?.turn?.decision || position.number !== before.number)
      this.limit = performance.now() + LONGEST_HOLD;

    if (position.jumped || this.hidden()) {
      this.queue = [];
      this.show(position.fresh ? { ...position, fresh: 0 } : position);
      this.rest();
    } else if (position.number !== before?.number) {
      this.queue = [position];
      this.step();
    } else {
      this.queue.push(position);
      if (this.settled.peek()) this.step();
      else this.schedule();
    }
  }

  /** Shows everything that is waiting, now. */
  skip = (): void => {
    const waiting = this.queue.splice(0);
    const fresh = waiting.reduce((sum, position) => sum + position.fresh, 0);
    if (this.latest && waiting.length) this.show({ ...this.latest, fresh });
    this.rest();
  };

  /** Ends the last move's pause, unless another move or the result is waiting behind it. */
  release = (): void => {
    if (!this.queue.length && this.shown.peek()?.toAct.length) this.rest();
  };

  stop(): void {
    clearTimeout(this.timer);
  }

  private rest(): void {
    this.stop();
    this.settled.value = true;
  }

  private show(position: Position): void {
    this.settled.value = false;
    this.shownAt = performance.now();
    this.shown.value = position;
  }

  private step = (): void => {
    const next = this.queue.shift();
    if (next) {
      this.show(next);
      this.schedule();
    } else {
      this.rest();
    }
  };

  private schedule(): void {
    const pauses = [this.shown.peek() as Position, ...this.queue.slice(0, -1)].map(this.pause);
    let hold = pauses[0] ?? 0;
    if (this.queue.length && hold) {
      // The pauses that stand before the player's turn shrink alike to fit the limit.
      const total = pauses.reduce((sum, pause) => sum + pause);
      hold *= Math.min(1, (this.limit - this.shownAt) / total);
      if (this.queue.length >= BACKLOG) hold = Math.min(hold, BRIEF);
    }
    this.stop();
    this.timer = setTimeout(this.step, Math.max(0, this.shownAt + hold - performance.now()));
  }
}
