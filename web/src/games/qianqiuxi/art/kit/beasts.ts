// Each faces right.

import { c, deep, pale, wash } from "./colours";
import { type Art, at, fill, hatch, line, type Paint, type Place, paired, shape } from "./marks";
import { around, dots, fan, leaf, oval, repeat, scatter, stroke, strokes, xy } from "./paths";

export const ANTLER = strokes(
  "0 0 2.4, -6 -9 2, -8 -18 1.6, -4 -28 0",
  "-3 -5 1.6, 2 -10 1.4, 3 -16 0",
  "-7 -12 1.6, -14 -16 1.4, -17 -23 0",
);

const HOOFED =
  "M14-30Q20-35 25-30L33-25Q33-21 24-22C21-14 24-4 19 4L28 9 26 21 23 20 24 12 15 10 14 34H11L9 11Q-2 13-10 9L-17 20-15 34H-18L-22 19-20 10Q-28-6-14-8Q0-6 8-10Q13-18 14-30z";

export const deer = (place: Place, coat: Paint, horn = c.gold, extra?: Art) =>
  at(
    place,
    shape("M-14 6-8 20-6 33h3L-4 18-4 6zM-21-4q-7-2-8-7q7 0 11 4z", coat),
    at([19, -32, -0.8, -10], fill(ANTLER, horn)),
    at([18, -31], fill(ANTLER, horn)),
    shape(HOOFED + leaf(16, -29, 10, -70), coat),
    fill(oval(23, -28, 1), c.red),
    extra ?? fill(dots("-15 -3, -9 -4, -3 -3, 3 -3, -12 1, -6 1, 0 1", 1), horn),
  );

/** A maned guardian that strides: a bixie (辟邪) with wings, a wolf without. */
export const guardian = (place: Place, coat: string, mane: string, winged = true) =>
  at(
    place,
    shape(stroke("-22 -2 3, -33 -8 6, -32 -22 9, -40 -32 0"), mane),
    shape("M-16 4-8 16-10 28h9l-3-3 3-10-3-9M8 6 10 28h9l-3-3 1-20", deep(coat, 0.2)),
    shape(fan(17, -17, 11, 18, 6), mane),
    shape(
      "M12-24 12-34 19-27Q26-28 29-22L37-20Q38-16 35-15H28L33-11Q28-8 23-11L23 0 33 10 40 9Q43 14 38 15H30L15 9Q0 12-11 6L-22 17-27 25l4 3h-9L-29 14-24 8Q-28-8-14-9Q-2-5 6-10z",
      wash(coat),
    ),
    line("M23-22l4 1M14 0q-6-4-3-9M-12 4q2-8-6-9", c.black, 0.9),
    winged
      ? shape(
          repeat(5, (i) => leaf(10, -2, 24 + i * 3, i * 13 - 82, 5)) +
            stroke("22 -27 3, 20 -36 2.5, 12 -42 0"),
          mane,
        )
      : undefined,
  );

/** A dragon along the points "x y, …" from head to tail. */
export function dragon(spine: string, girth: number, coat: string, head: Place, horned = true) {
  const points = spine.split(",");
  const body = (width: number) =>
    stroke(points.map((xy, i) => `${xy} ${width * (1 - (i / (points.length - 1)) ** 3)}`).join());
  return [
    fill(body(girth * 1.35), horned ? c.red : c.celadon),
    shape(body(girth), coat),
    fill(body(girth * 0.28), c.gold),
    at(
      head,
      horned ? at([0, -4, 0.8, -40], fill(ANTLER, c.gold)) : undefined,
      shape(
        repeat(6, (i) => leaf(-2, 1, 17, -50 - i * 22, 4)),
        horned ? c.red : c.celadon,
      ),
      shape("M-7-3Q0-10 7-5L16-4Q20-9 22-3Q21 1 8 2L18 7Q14 11 4 8Q-8 8-7-3z", coat),
      fill(`${leaf(2, -4, 7, 105)}M11 2l1 3 2-3.3 2 2.5 1-3z`, c.cream),
      line("M19-2C30-4 24-16 32-18M16 0C28 4 20 16 30 18", c.gold, 0.7),
    ),
  ];
}

export const crane = (place: Place) =>
  at(
    place,
    line("M-8 3-28 10M-8 4-26 14", c.slate, 0.7),
    fill(
      repeat(6, (i) => leaf(0, 0, 27, -62 + i * 11, 3)),
      c.black,
    ),
    shape("M5 0Q8-12-2-20Q-14-18-18-9L-6 0-15 4Q0 9 8 2Q16 0 21-5L19-7Q14-2 5 0z", c.white),
    line("M21-6l7-1", c.ochre, 0.9),
    fill(oval(20, -6.5, 1.5), c.red),
  );

export const hawk = (place: Place, coat = c.white, tips = c.slate) => {
  const wing = [
    shape(
      repeat(8, (i) => leaf(8 + i * 1.6, -i * 2.4, 24 + i * 2, 122 - i * 13, 5)),
      [tips, pale(tips)],
    ),
    shape("M2-6Q10-24 30-32Q32-22 26-16Q28-8 20-4Q18 4 4 8z", coat),
  ];
  return at(
    place,
    paired(0, wing),
    at([0, 12, 1, 180], shape(fan(0, 0, 5, 24, 4, 70), [tips, coat])),
    shape("M-5-14Q-5-23 3-22Q8-21 8-16L5-13Q12 4 0 20Q-11 4-5-14z", coat),
    fill("M7-19q6 0 4 6l-5-2z", c.ochre),
    fill(oval(3.5, -18, 1.1), c.black),
    hatch(
      scatter(9, [0, 1, 5, 11], (x, y) => `M${xy(x - 1, y)}l1 1.5 1-1.5`),
      c.ink,
    ),
  );
};

export const songbird = (place: Place, coat: string, wing = deep(coat)) =>
  at(
    place,
    shape("M9-6 13-5 9-3C8 6-2 8-8 4L-20 8-18 3-6-1Q0-2 2-7Q6-11 9-6z", coat),
    shape(
      repeat(3, (i) => leaf(1, 0, 17 - i * 2, -25 - i * 20, 3.5)),
      wing,
    ),
    fill(oval(6, -6, 0.8), c.black),
  );

export const butterfly = (place: Place, colour: string) =>
  at(place, paired(0, shape("M0 0C2-9 11-10 10-4Q9 0 4 1C9 4 5 10 2 6z", wash(colour))));

/** Sits upright. With `brush` for a tail and a pointed muzzle it is a fox. */
export const cat = (place: Place, coat: string, brush = 4, muzzle = 0) =>
  at(
    place,
    shape(stroke(`-8 22 4, -21 16 ${brush}, -22 0 ${brush}, -16 -12 ${brush > 4 ? 0 : 3}`), coat),
    shape(
      `M-4-13-5-26 2-20H7L13-26 14-15 ${15 + muzzle}-11Q14-6 10-5Q14 4 10 14V21q4 1 3 3H-10C-18 14-10 4-3-2Q-2-5-3-7Q-6-10-4-13z`,
      coat,
    ),
    fill(
      leaf(0, -15, 4.6, 108, 2.2) + leaf(12, -15, 4.6, -108, 2.2),
      brush > 4 ? c.black : c.yellow,
    ),
    hatch("M5 8V24M-8 12q9-2 8 11M5-10l1.5 1 1.5-1"),
    line("M-2-4Q4-1 10-4", c.red, 1.6),
  );

export const rabbit = (place: Place) =>
  at(
    place,
    shape(leaf(9, -10, 24, -18, 6) + oval(-19, 6, 4), c.white),
    shape("M4-8Q10-17 18-9Q26-2 17 3Q15 8 14 10q6 1 4 4H-12C-24 8-18-12 4-8z", c.white),
    shape(leaf(9, -9, 25, -48, 7), c.white),
    fill(leaf(7, -11, 19, -48, 3) + oval(13, 0, 2.2, 1.4), c.pink),
    fill(oval(15, -5, 1.3), c.red),
    hatch("M-8 2q10-2 9 11"),
  );

export const sheep = (place: Place) =>
  at(
    place,
    line("M-12 8v14M-6 8v13M7 8v14M12 8v13", c.ochre, 2.4),
    shape(
      around(0, 0, 11, 13, (x, y) => oval(x * 1.25, y * 0.75, 6)),
      c.white,
    ),
    fill(oval(0, 0, 18, 11.5), c.white),
    hatch(scatter(7, [-2, 0, 13, 8], (x, y) => `M${xy(x, y)}a2 2 0 1 1 3 1`)),
    shape("M15-14Q24-17 30-4Q28 1 21-1Q13-4 15-14z", c.sand),
    line("M19-14C10-20 6-6 14-5q4-2 1-5", c.ochre, 2.6),
    line("M22-8l2 1", c.black, 0.9),
  );

export const panda = (place: Place) =>
  at(
    place,
    shape(oval(0, 12, 17, 16), c.white),
    shape(dots("-10 -21, 11 -21", 4.6) + dots("-14 24, 14 24", 7, 6), c.black),
    shape(strokes("-10 -2 9, -15 7 9, -3 12 6", "10 -2 9, 17 5 8, 10 9 6"), c.black),
    shape(oval(0, -10, 14, 12), c.white),
    fill(leaf(-3, -14, 9, -140, 5) + leaf(4, -14, 9, 140, 5) + oval(0.5, -4.5, 2.2, 1.4), c.black),
    fill(dots("-5 -11, 6 -11", 0.8), c.white),
  );

export const dog = (place: Place) =>
  at(
    place,
    shape(stroke("-14 20 5, -25 12 7, -23 1 6, -16 2 0"), c.cream),
    shape(
      "M-1-18Q4-27 13-21L22-17Q23-10 13-9Q17 2 13 12V22q5 1 4 4H-14C-22 14-8 4-3-6z",
      wash(c.ochre),
    ),
    fill("M12-8Q17 2 11 13Q3 4 6-6z", c.white),
    shape("M4-23Q-6-22-4-9Q4-10 4-23z", c.brown),
    fill(oval(11, -18, 1) + oval(21.5, -16, 1.6), c.black),
    line("M-3-5Q5-3 13-7", c.red, 2),
    hatch("M6 12V26M-10 13q11-2 10 12"),
  );

export const fish = (place: Place, coat: string) =>
  at(
    place,
    shape(strokes("-30 -8 4, -40 -12 9, -52 -10 0", "-30 -8 4, -32 -19 9, -28 -30 0"), pale(coat)),
    shape("M36 2C34-18 4-18-12-6Q-24 0-32-12C-34 8-10 20 14 17Q34 15 36 2z", [coat, deep(coat)]),
    fill("M36 3Q20 9 4 8Q-14 12-25 6C-10 20 30 24 36 3z", c.white),
    shape(stroke("10 6 5, 2 17 10, -14 26 0"), pale(coat)),
    hatch(scatter(14, [0, -3, 17, 6], (x, y) => `M${xy(x, y - 2)}q-3 2 0 4`)),
    fill(oval(24, 0, 1.5), c.cream),
  );
