import { beforeEach, expect, test, vi } from "vitest";
import type { Position } from "../net/fold";
import { Pacer } from "./pacer";

const PAUSE = 900;
const MY_TURN = { turn: { decision: 1, legal: ["pass"], previews: [] } };

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function move(view: number, changes: Partial<Position> = {}): Position {
  return {
    number: 1,
    seat: 0,
    view,
    events: [],
    fresh: 1,
    jumped: false,
    toAct: [1],
    turn: null,
    ...changes,
  };
}

function after(moves: Position[], hidden = false) {
  const pacer = new Pacer(
    () => PAUSE,
    () => hidden,
  );
  for (const position of moves) pacer.push(position);
  return pacer;
}

function viewsEvery(interval: number, count: number, pacer: Pacer) {
  return Array.from({ length: count }, () => {
    const view = pacer.shown.value?.view;
    vi.advanceTimersByTime(interval);
    return view;
  });
}

test("each move has its pause while nobody here is waiting to act", () => {
  const pacer = after([move(1), move(2), move(3)]);
  expect(viewsEvery(PAUSE / 2, 5, pacer)).toEqual([1, 1, 2, 2, 3]);
  expect(pacer.settled.value).toBe(false);
  vi.advanceTimersByTime(PAUSE);
  expect(pacer.settled.value).toBe(true);
});

test.each([2, 3, 12])("after %i moves, all are shown and the turn comes within 0.8 s", (count) => {
  const moves = Array.from({ length: count }, (_, index) =>
    move(index, index === count - 1 ? MY_TURN : {}),
  );
  expect(new Set(viewsEvery(10, 80, after(moves))).size).toBe(count);
});

test("a turn that a bot has already taken hurries nothing", () => {
  expect(viewsEvery(PAUSE, 3, after([move(1), move(2, MY_TURN), move(3)]))).toEqual([1, 2, 3]);
});

test("a tap shows the latest position, with all the skipped events fresh", () => {
  const pacer = after([move(1), move(2), move(3)]);
  pacer.skip();
  expect(pacer.shown.value).toMatchObject({ view: 3, fresh: 2 });
});

test("an automatic move waits like any other, and one made by hand does not", () => {
  expect(after([move(1, MY_TURN), move(2)]).shown.value?.view).toBe(1);
  const pacer = after([move(1, MY_TURN)]);
  pacer.release();
  pacer.push(move(2));
  expect(pacer.shown.value?.view).toBe(2);
});

test("a resync and a hidden tab wait for nothing", () => {
  const resynced = after([move(1), move(2), move(3, { jumped: true, fresh: 0 })]);
  for (const pacer of [resynced, after([move(1), move(2), move(3)], true)]) {
    expect(pacer.shown.value).toMatchObject({ view: 3, fresh: 0 });
    expect(pacer.settled.value).toBe(true);
  }
});
