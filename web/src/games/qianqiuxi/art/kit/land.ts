// Sky, mountains, water and fire.

import { c, clear, deep, fade, pale } from "./colours";
import { type Art, at, fill, hatch, line, type Paint, type Place, shape } from "./marks";
import { type Area, box, chance, dots, each, oval, repeat, scatter, star, xy } from "./paths";

/** Azurite over malachite over ochre (青绿), lost in mist at the foot. */
export const GREEN = [c.azure, c.jade, "#8fbf8c", c.sand, clear(c.sand)];
export const SNOW = [c.white, c.white, c.sky, clear(c.sky)];
export const RUST = [c.brown, c.ochre, c.sand, clear(c.sand)];
export const DUSK = [c.indigo, c.violet, c.lilac, clear(c.lilac)];

/** Bleeds colour down from the top of the sheet. */
export const sky = (colour: string, depth = 130) => fill(box(0, 0, 120, depth), fade(colour));

export const disc = (x: number, y: number, r: number, paint: Paint = c.white): Art => [
  fill(oval(x, y, r * 1.16), paint, 0.25),
  fill(oval(x, y, r), paint),
];

export const crescent = (place: Place, paint: Paint = c.white) =>
  at(place, fill("M0-10A10 10 0 1 1-8.7 5A8.6 8.6 0 0 0 0-10z", paint));

export const specks = (paint: string, count = 36, area: Area = [60, 70, 70, 85]) =>
  fill(
    scatter(count, area, (x, y, luck) => oval(x, y, 0.5 + luck)),
    paint,
  );

export const stars = (points: string, r = 3, paint = c.cream) =>
  fill(
    each(points, (x, y) => star(x, y, r)),
    paint,
  );

/** Stars joined as on an old chart. */
export const asterism = (points: string, colour = c.cream): Art => [
  line(`M${points}`, colour, 0.5),
  fill(dots(points, 1.7), colour),
];

export const rain = (colour: string) =>
  hatch(
    scatter(50, [60, 70, 75, 90], (x, y) => `M${xy(x, y)}l-3 10`),
    colour,
  );

export const birds = (points: string, colour = c.ink) =>
  fill(
    each(points, (x, y) => `M${xy(x, y)}q-2-3-6-2q4 0 6 4q2-4 7-5q-5-1-7 3z`),
    colour,
  );

/** A mountain of rounded crags with its summit at (x, y). */
export function peak(x: number, y: number, width: number, height: number, paint: Paint = GREEN) {
  const ledge = (side: number, i: number): [number, number] => {
    const t = i && (i + chance(x + y + side * i) * 0.7 - 0.5) / 5;
    return [x + side * (width / 2) * (0.12 + 0.88 * t), y + 3 + height * t ** 1.25];
  };
  const shoulder = (side: number, i: number, down: boolean) => {
    const [[px, py], [qx, qy]] = [ledge(side, i), ledge(side, i + 1)];
    const [high, low] = [xy(px + (qx - px) * 0.9, py), xy(qx - (qx - px) * 0.3, (py + qy) / 2)];
    return down ? `C${high}${low}${xy(qx, qy)}` : `C${low}${high}${xy(px, py)}`;
  };
  const ridge = `M${xy(...ledge(-1, 5))}${repeat(5, (i) => shoulder(-1, 4 - i, false))}Q${xy(x, y - 5)}${xy(...ledge(1, 0))}${repeat(5, (i) => shoulder(1, i, true))}`;
  const onLedges = (draw: (u: number, v: number, side: number) => string) =>
    repeat(8, (i) => draw(...ledge(i % 2 ? 1 : -1, i >> 1), i % 2 ? 1 : -1));
  const fold = (u: number, v: number, side: number) =>
    `M${xy(u, v)}q${xy(-side * 3, height / 14)}${xy(-side, height / 6)}t${xy(-side * 2, height / 8)}`;
  return [
    fill(ridge, paint),
    hatch(ridge + onLedges(fold)),
    fill(
      onLedges((u, v, side) => oval(u + side, v, 1.5, 0.8) + oval(u + side * 2.5, v + 1.6, 1, 0.6)),
      c.pine,
      0.8,
    ),
  ];
}

/** Far hills with no line. */
export const hills = (y: number, colour: string) =>
  at(
    [0, y],
    fill(
      "M0 12Q8 0 15 5T30 8Q40-8 49 2T68 12Q78 2 86 5T102-2Q110-8 120 6V44H0z",
      fade(colour),
      0.6,
    ),
  );

/** A bank with tufts and moss, which closes the foot of the sheet. */
export const ground = (y: number, colour: string) =>
  at(
    [0, y],
    fill("M-2 4Q10-5 26-1T58 0T92-2T122 0V80H-2z", [pale(colour, 0.15), pale(colour, 0.7)]),
    fill(
      "M-2 14Q14 6 34 13T70 22Q30 26-2 34zM122 9Q104 6 90 14T62 30Q96 32 122 28z",
      fade(deep(colour, 0.12)),
      0.7,
    ),
    hatch(
      `M-2 4Q10-5 26-1T58 0T92-2T122 0M-2 14Q14 6 34 13M122 9Q104 6 90 14${each("8 1, 30 12, 100 9, 112 -1, 76 22", (u, v) => `M${xy(u - 3, v - 3)}l2 3m1 0v-5m1 5 3-4`)}`,
      deep(colour, 0.6),
    ),
    fill(
      scatter(14, [60, 12, 64, 10], (u, v) => oval(u, v, 1.1, 0.5)),
      deep(colour, 0.5),
      0.6,
    ),
  );

/** An overhanging ledge to sit on. */
export const rock = (place: Place, paint: Paint = GREEN) =>
  at(
    place,
    shape(
      "M-38 62-30 40-33 30-24 22-26 14-34 8-27 1Q0-3 22-1L34 3 30 10 21 15 24 24 17 31 26 44 30 62",
      paint,
    ),
    fill(
      "M-34 8Q-8 12 10 8T34 3L30 10 21 15Q2 16-4 26L-10 15-26 14zM17 31 4 36 8 56 26 44z",
      c.black,
      0.16,
    ),
    hatch("M-34 8Q-8 12 10 8T34 3M-24 22l9 3 3 12M21 15 9 21 6 29M-10 15l6 11-3 16M17 31 4 36"),
    fill(dots("-29 3, -32 6, -25 4, 28 3, 25 6, -23 20, 21 22", 1.6, 0.9), c.pine),
  );

export const cloud = (place: Place, paint: Paint = c.white) =>
  at(
    place,
    shape(
      "M-26 4Q-16 4-13 0C-16-6-8-10-4-6C-3-14 9-13 9-5C15-7 18 0 13 3Q22 5 31 1Q22 10 6 7Q-8 11-26 4z",
      paint,
      "#a8894f",
    ),
    line("M-4-6c-1 6 8 7 8 2q-1-3-4-1M-13 0q3 4 7 2M13 3q-4 1-6-2", "#a8894f"),
  );

export const mist = (y: number, colour = c.white) =>
  line(`M-5 ${y}h48m-22 5h44M84 ${y - 8}h45m-33 5h40`, colour, 5, 0.7);

export const water = (y: number, colour = c.sky, ripple = c.white): Art => [
  fill(box(0, y, 120, 160 - y), [pale(colour, 0.3), colour]),
  line(
    scatter(16, [60, y / 2 + 82, 66, 76 - y / 2], (u, v) => `M${xy(u - 7, v)}q3.5-2 7 0t7 0`),
    ripple,
    0.6,
    0.7,
  ),
];

/** Rows of combed waves from `y` down. */
export const waves = (y: number, colour = c.azure, foam = c.white): Art =>
  Array.from({ length: Math.ceil((160 - y) / 11) }, (_, row) => {
    const [left, top] = [row % 2 ? -15 : -30, y + 8 + row * 11];
    const crests = (drop: number) => `M${left} ${top + drop}${"q15-16 30 0".repeat(5)}`;
    return [
      fill(`${crests(0)}v14H${left}z`, [pale(colour, 0.25), colour]),
      line(crests(0) + crests(3) + crests(6), foam, 0.6, 0.8),
    ];
  });

const FLAME =
  "M0 0C-20 0-24-16-16-30Q-15-22-10-20C-16-36-2-42-3-58C8-48 4-40 9-32Q14-36 13-44C26-26 24 0 0 0z";

export const flame = (place: Place, paint: Paint = [c.red, c.orange], core = c.yellow) =>
  at(place, fill(FLAME, paint), at([0, 0, -0.55], fill(FLAME, [core, c.cream])));
