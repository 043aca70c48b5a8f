import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cards, rares, scene } from "./scenes";
import { svg } from "./svg";
import { verses } from "./verses";

const packs = globSync("../src/paizhuo/games/qianqiuxi/packs/*.toml")
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");
const ids = (pattern: RegExp) => [...packs.matchAll(pattern)].map(([, id = ""]) => id).sort();
const cardIds = ids(/^(\w+) = \{.*\bseason = /gm);
const rareIds = ids(/^\[rares\.(\w+)\]/gm);
const faces = [...cardIds, ...rareIds].sort();

const drawing = (id: string, base = id) => JSON.stringify(scene(id, base, "spring"));

test("every card and rare in the packs has a picture of its own", () => {
  expect([...cards.keys()].sort()).toEqual(cardIds);
  expect([...rares.keys()].sort()).toEqual(rareIds);
  expect(new Set(faces.map((id) => drawing(id))).size).toBe(faces.length);
});

test.each(faces)("%s is well formed and light enough to animate", (id) => {
  expect(drawing(id)).not.toMatch(/NaN|undefined|Infinity/);
  expect(drawing(id).match(/"d":/g)?.length).toBeLessThan(80);
});

test("a host's card gets a landscape for its season, and a host's rare its base's picture", () => {
  expect(drawing("constructor")).not.toBe(drawing("mine"));
  expect(scene("mine", "mine", "winter")).not.toEqual(scene("mine", "mine", "spring"));
  expect(drawing("fl1z", "fl1")).toBe(drawing("fl1"));
});

test("a picture defines each wash that it uses, once", () => {
  const { art, outline } = scene("pl1", "pl1", "summer");
  const file = svg(art, outline);
  const used = new Set(file.match(/(?<=url\(#)[^)]+/g));
  expect(used.size).toBeGreaterThan(0);
  expect(file.match(/(?<= id=")[^"]+/g)).toEqual([...used]);
});

test("every card and rare has a couplet of its own in both languages", () => {
  expect(Object.keys(verses).sort()).toEqual(faces);
  for (const [chinese, english] of Object.values(verses)) {
    expect(chinese).toMatch(/^(\p{sc=Han}{5}，\n\p{sc=Han}{5}|\p{sc=Han}{7}，\n\p{sc=Han}{7})。$/u);
    expect(english).toMatch(/^[ -~]+\n[ -~]+$/);
  }
  const lines = Object.values(verses).flatMap((verse) => verse.flatMap((text) => text.split("\n")));
  expect(new Set(lines).size).toBe(faces.length * 4);
});
