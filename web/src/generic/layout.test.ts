import { expect, test } from "vitest";
import { actionsWith, layOut } from "./layout";

test("a view is laid out by shape", () => {
  const view = { hand: [3, 5], trick: ["A♠", "2♠"], points: [1, 2], won: [[], ["K"]], _turn: 0 };
  expect(layOut(view, 2)).toEqual({
    hand: ["3", "5"],
    bySeat: [
      ["points", [1, 2]],
      ["won", [[], ["K"]]],
    ],
    middle: [["trick", ["A♠", "2♠"]]],
  });
});

test("chosen cards find their actions, counting repeats", () => {
  const hand = ["7", "7", "red 9"];
  const legal = ["pass", "play 7", "drop 7", "play 7 7", "red 9"];
  expect(actionsWith(legal, hand, [])).toEqual(["pass"]);
  expect(actionsWith(legal, hand, ["7"])).toEqual(["play 7", "drop 7"]);
  expect(actionsWith(legal, hand, ["7", "7"])).toEqual(["play 7 7"]);
  expect(actionsWith(legal, hand, ["red 9"])).toEqual(["red 9"]);
});
