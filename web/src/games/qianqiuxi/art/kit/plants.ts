import { c, deep, pale, wash } from "./colours";
import { type Art, at, fill, hatch, line, type Paint, type Place, shape } from "./marks";
import * as p from "./paths";

export const bough = (...limbs: string[]) => fill(p.strokes(...limbs), deep(c.brown, 0.25));

export const flowers = (points: string, r: number, paint: Paint, heart = c.wine): Art => [
  fill(
    p.each(points, (x, y, luck) => p.blossom(x, y, r * (0.75 + luck / 2))),
    paint,
  ),
  fill(p.dots(points, r / 5), heart),
];

export const leaves = (count: number, area: p.Area, length: number, paint: Paint) =>
  fill(
    p.scatter(count, area, (x, y, luck) => p.leaf(x, y, length, 90 + luck * 180)),
    paint,
  );

export const maple = (points: string, r: number, paint: Paint = c.red) =>
  fill(
    p.each(points, (x, y, luck) => p.fan(x, y, 5, r * (0.8 + luck / 2), r / 3.2, 250 + luck * 60)),
    paint,
  );

/** Loose clumps of leaves, dabbed in three tones. */
export function foliage([x, y, rx, ry]: p.Area, colour: string): Art {
  const clumps = (
    count: number,
    size: number,
    stamp: (u: number, v: number, luck: number) => string,
  ) =>
    p.scatter(7, [x, y, rx * 0.9, ry], (u, v) =>
      p.scatter(count, [u, v, rx * size, rx * size * 0.5], stamp),
    );
  const dab = (u: number, v: number, luck: number) =>
    p.leaf(u, v - rx / 10, rx / 4.5, 110 + luck * 140, rx / 9);
  return [
    fill(
      clumps(1, 0, (u, v) => p.oval(u, v, rx * 0.4, rx * 0.22)),
      colour,
      0.55,
    ),
    fill(clumps(11, 0.42, dab), deep(colour, 0.12)),
    fill(
      clumps(5, 0.34, (u, v, luck) => dab(u + 1, v - 1, 1 - luck)),
      pale(colour, 0.45),
    ),
  ];
}

export const tree = (place: Place, colour: string) =>
  at(
    place,
    bough("0 0 5, -2 -12 3, 3 -22 2.5, 0 -34 1", "-1 -14 2, -9 -22 1.5, -13 -30 0"),
    foliage([0, -32, 17, 10], colour),
  );

export function pine(place: Place, needles: Paint = [c.pine, c.jade]) {
  const tufts = "2 -50, -10 -42, 13 -40, -20 -29, -11 -27, 20 -24";
  return at(
    place,
    bough("0 0 6, -4 -16 4.5, 4 -32 3.5, 1 -50 1", "-1 -22 2, -10 -26 2, -22 -28 0"),
    bough("2 -28 2, 12 -23 1.5, 22 -23 0", "-12 -41 0, 3 -37 2, 15 -39 0"),
    fill(
      p.each(tufts, (x, y) => p.oval(x, y - 2, 9, 3.2) + p.fan(x, y, 9, 9, 1.2, 190)),
      needles,
    ),
  );
}

/** Strands that hang from the place. */
export const willow = (place: Place, colour = c.jade) =>
  at(
    place,
    line(
      p.repeat(6, (i) => `M8-4Q${-i * 7} -4 ${-i * 7} ${56 - i * 6}`),
      colour,
      0.5,
    ),
    fill(
      p.repeat(42, (n) => {
        const [i, t] = [n % 6, 0.4 + Math.floor(n / 6) / 10];
        const x = 8 * (1 - t) ** 2 - i * 7 * (1 - (1 - t) ** 2);
        return p.leaf(x, -4 + (60 - i * 6) * t * t, 7, n % 4 < 2 ? 155 : 205, 1.6);
      }),
      colour,
    ),
  );

export const bamboo = (place: Place, colour = c.pine) =>
  at(
    place,
    line(
      p.repeat(6, (i) => `M0 ${-i * 24}v-21M${9 + i} ${-8 - i * 22}l1-19.5`),
      colour,
      2.2,
    ),
    fill(
      p.each("0 -118, 12 -96, -2 -84, 10 -58", (x, y, luck) =>
        p.repeat(4, (i) => p.leaf(x, y, 19, 130 + i * 38 + luck * 30, 3.2)),
      ),
      colour,
    ),
  );

const BLADES = p.strokes(
  "0 0 1, -5 -18 2.4, -18 -30 0",
  "0 0 1, 1 -24 2.4, 9 -44 0",
  "1 0 1, 9 -18 2.4, 20 -22 1.5, 27 -17 0",
  "-1 0 1, -10 -10 2, -22 -10 0",
  "0 0 1, -3 -22 1.6, -4 -36 0",
);

export const grass = (place: Place, paint: Paint = c.pine) => at(place, fill(BLADES, paint));

export const reeds = (place: Place, colour: string, plume = c.white) =>
  at(
    place,
    fill(BLADES, colour),
    fill(p.strokes("8 -42 0, 14 -50 4, 25 -52 0", "-4 -34 0, -3 -44 4, 4 -52 0"), plume),
  );

export function lotus(place: Place, colour = c.rose, base = c.white) {
  const petals = (length: number, ...angles: number[]) =>
    shape(angles.map((angle) => p.leaf(0, 0, length, angle, 9)).join(""), [colour, base]);
  return at(place, petals(22, -88, 88), petals(24, -56, 56), petals(26, -26, 26), petals(27, 0));
}

export const pad = (place: Place, colour = c.jade) =>
  at(
    place,
    shape("M-20 0Q-20-8-8-8Q0-11 9-8Q21-7 20 1Q16 8 6 7Q-2 10-10 7Q-19 7-20 0z", wash(colour)),
    hatch("M-17 0H17M-10-6 10 6M-10 6 10-6M0-8V7"),
  );

export const peony = (place: Place, colour = c.rose) =>
  at(
    place,
    shape(p.fan(0, 0, 5, 22, 7), wash(c.pine)),
    [13, 9, 5].map((r, i) =>
      shape(
        p.around(0, -i, 7 - i, r * 0.62, (x, y) => p.oval(x, y, r * 0.45)),
        pale(colour, 0.6 - i * 0.27),
        deep(colour),
      ),
    ),
    fill(p.blossom(0, -2, 2.5), c.yellow),
  );
