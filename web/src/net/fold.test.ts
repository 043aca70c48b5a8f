import { expect, test } from "vitest";
import type { TableInfo } from "../wire.generated";
import { fold, fromSnapshot, type TableState } from "./fold";
import { snapshot, update } from "./testing";

const start = fromSnapshot(null, snapshot(5), false, 0);

test("an update replaces the keys that it has and adds its events", () => {
  const next = fold(start, update(6, { clocks: [3000] }), 100) as TableState;
  expect(next.position).toMatchObject({
    view: { hand: ["a", "b"], pile: [6] },
    events: ["deal", "move 6"],
    fresh: 1,
    toAct: [0],
  });
  expect(next.deadlines).toEqual([3100, null]);
  expect(start.position.view).toEqual({ hand: ["a", "b"], pile: [] });
});

test("a repeat changes nothing and a jump is a gap", () => {
  expect(fold(start, update(5), 0)).toBe(start);
  expect(fold(start, update(7), 0)).toBe("gap");
  expect(fold(start, { t: "chat", table: "ABC", seq: 7, line: null }, 0)).toBe("gap");
});

test("a line that may not be heard still takes its number", () => {
  const next = fold(start, { t: "chat", table: "ABC", seq: 6, line: null }, 0) as TableState;
  expect([next.seq, next.chat]).toEqual([6, []]);
  expect(next.position).toBe(start.position);
});

test("a snapshot of the same position keeps the object, so nothing plays twice", () => {
  expect(fromSnapshot(start, snapshot(9), false, 0).position).toBe(start.position);
});

test("a snapshot's new events are fresh only if nothing was missed", () => {
  const later = snapshot(6, { events: ["deal", "play", "end"] });
  expect(fromSnapshot(start, later, true, 0).position.fresh).toBe(2);
  expect(fromSnapshot(start, later, false, 0).position).toMatchObject({ fresh: 0, jumped: true });
});

test("all of a rematch's opening is fresh", () => {
  const rematch = snapshot(6, { info: { number: 2 } as TableInfo });
  expect(fromSnapshot(start, rematch, true, 0).position.fresh).toBe(1);
});
