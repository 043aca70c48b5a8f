// Each faces right.

import { c, deep, pale, wash } from "./colours";
import { type Art, at, fill, hatch, line, type Paint, type Place, shape } from "./marks";
import {
  along,
  around,
  dots,
  fan,
  leaf,
  oval,
  polar,
  repeat,
  scatter,
  stroke,
  strokes,
  xy,
} from "./paths";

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

/** A great cat that prowls. With a mane and wings it is a bixie (辟邪). */
export const guardian = (place: Place, coat: string, mane?: string, winged = false) =>
  at(
    place,
    shape(
      stroke(`-24 -3 4, -35 -9 4, -32 -22 ${mane ? 10 : 4}, -40 -32 ${mane ? 0 : 3}`),
      mane ?? coat,
    ),
    shape(
      strokes("-17 2 12, -9 14 7, -13 23 4, -5 28 5", "12 2 11, 11 16 6, 11 25 4, 17 28 5"),
      deep(coat, 0.2),
    ),
    mane
      ? shape(
          repeat(7, (i) =>
            stroke(
              `20 ${i * 3 - 26} 5, ${8 - (i % 2) * 2} ${i * 5 - 30} 8, ${i - 3} ${i * 6 - 37} 0`,
            ),
          ),
          mane,
        )
      : undefined,
    shape(
      "M15-24Q13-33 20-27Q27-28 30-22L35-19Q37-15 33-14L28-14 32-11Q28-8 24-11Q26-4 24 1L32 12Q40 11 40 16Q36 19 29 17L15 8Q2 10-10 4Q-12 13-22 17L-27 24Q-21 25-22 29H-31Q-34 20-29 13Q-24 10-26 2Q-26-10-12-8Q0-5 8-11Q11-18 15-24z",
      wash(coat),
    ),
    fill(leaf(23, -23, 6, 110, 1.8) + oval(34.5, -18, 1.3), c.black),
    hatch("M16 4q-7-4-4-11q5-2 5 3M-12 3q2-8-6-7q-4 3 0 5M21-16q0 4 3 5"),
    winged
      ? shape(
          repeat(5, (i) => leaf(10, -2, 24 + i * 3, i * 11 - 88, 4)) +
            stroke("24 -26 3, 21 -36 2.5, 11 -42 0"),
          [c.azure, c.jade],
        )
      : undefined,
  );

/** A dragon along the points "x y, …" from head to tail. Without legs it has no horns yet. */
export function dragon(
  spine: string,
  girth: number,
  coat: string,
  head: Place,
  legs: Place[] = [],
) {
  const points = spine.split(",");
  const body = points
    .map((xy, i) => `${xy} ${girth * (1 - (i / (points.length - 1)) ** 3)}`)
    .join();
  const mane = legs.length ? c.red : c.celadon;
  return [
    fill(
      along(body, 7, (x, y, heading, width) => leaf(x, y, width * 0.95, heading + 55, 3)),
      mane,
    ),
    legs.map((leg) =>
      at(
        leg,
        fill(fan(13, -17, 4, 8, 1.8, 200), c.ochre),
        shape(stroke("0 0 9, 12 -3 5, 13 -17 3"), coat),
      ),
    ),
    shape(stroke(body), coat),
    line(
      along(body, 7, (x, y, heading, width) => {
        const point = (reach: number, turn: number) =>
          xy(...polar(x, y, reach * width, heading + turn));
        return `M${point(0.42, -90)}Q${point(0.45, -30)}${xy(x, y)}Q${point(0.45, 30)}${point(0.42, 90)}`;
      }),
      c.gold,
      0.5,
    ),
    at(
      head,
      legs.length ? at([0, -4, 0.8, -40], fill(ANTLER, c.ochre)) : undefined,
      shape(
        repeat(6, (i) => leaf(-2, 1, 19, -50 - i * 22, 4)),
        mane,
      ),
      shape("M-7-3Q0-10 7-5L16-4Q20-9 22-3Q21 1 8 2L18 7Q14 11 4 8Q-8 8-7-3z", coat),
      fill(`${leaf(2, -4, 7, 105)}M11 2l1 3 2-3.3 2 2.5 1-3z`, c.cream),
      line("M19-2C30-4 24-16 32-18M16 0C28 4 20 16 30 18", c.ochre, 0.7),
    ),
  ];
}

export const cat = (place: Place, coat: string) =>
  at(
    place,
    shape(stroke("-8 22 4, -19 16 4, -18 0 4, -13 -8 3"), coat),
    shape(
      "M-4-13-5-26 2-20H7L13-26 14-15 15-11Q14-6 10-5Q14 4 10 14V21q4 1 3 3H-10C-18 14-10 4-3-2Q-2-5-3-7Q-6-10-4-13z",
      coat,
    ),
    fill(leaf(-1, -15, 4.6, 108, 2.2) + leaf(11, -15, 4.6, -108, 2.2), c.yellow),
    hatch("M5 8V24M-8 12q9-2 8 11M4-10l1 1 1-1M0-9-9-10M0-8-8-6M10-9l9-1M10-8l8 2"),
    line("M-2-4Q4-1 10-4", c.red, 1.6),
  );

/** A fan of fox tails. */
export const tails = (place: Place, count: number, paint: Paint) =>
  at(
    place,
    Array.from({ length: count }, (_, i) =>
      at([0, 0, 1, -i * 24], shape(stroke("0 0 2, -5 -16 9, -2 -32 13, -9 -48 0"), paint)),
    ),
  );

export const fox = (place: Place) =>
  at(
    place,
    tails([-8, 20, 0.95, 8], 5, [c.white, c.orange, c.red]),
    shape(
      "M2-15 0-28 8-20 11-28 14-18Q17-14 25-11Q20-6 13-6Q16 4 11 12V21l4 3H-10C-18 12-4 6 0-4z",
      [c.orange, c.red],
    ),
    fill("M24-11Q20-6 13-6Q16 4 10 12Q4 2 6-10Q14-12 24-11z", c.white),
    fill(leaf(10, -16, 5, 115, 1.2) + oval(24.5, -11, 1.1), c.black),
    hatch("M6 12V24M-8 13q9-2 8 10"),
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
