import { expect, test } from "vitest";
import { outcomeFor } from "./outcome";

const seenByAll = (winners: number[], resigned: number[]) =>
  [0, 1, 2, null].map((seat) => outcomeFor(seat, { winners, resigned }));

test("everyone loses when a resigned seat's bot has the best score", () => {
  expect(seenByAll([], [0])).toEqual(["lost", "lost", "lost", "unwon"]);
});

test("no winner is a draw if nobody resigned", () => {
  expect(seenByAll([], [])).toEqual(["drawn", "drawn", "drawn", "drawn"]);
});

test("a resigned seat's partner can still win", () => {
  expect(seenByAll([2], [1])).toEqual(["lost", "lost", "won", "watched"]);
});
