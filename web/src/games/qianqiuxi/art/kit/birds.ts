// Things with wings. Each faces right.

import { c, deep, pale, wash } from "./colours";
import { at, fill, hatch, line, type Place, paired, shape } from "./marks";
import { dots, fan, leaf, oval, repeat, scatter, stroke, strokes, xy } from "./paths";

export const crane = (place: Place) =>
  at(
    place,
    line("M-10 3-32 8M-10 4-31 12", c.slate, 0.8),
    fill(
      repeat(5, (i) => leaf(-3, -10, 22, -58 + i * 11, 2.6) + leaf(-3, 9, 17, 195 + i * 11, 2.6)) +
        fan(-12, 3, 5, 7, 2),
      c.black,
    ),
    shape("M5 0Q9-12 1-22Q-8-24-14-17L-7-1-15 3-6 5-11 14Q-6 20 1 17Q6 10 6 3z", c.white),
    shape(stroke("2 2 6, 12 0 2.6, 20 -3 1.8, 25 -3 2.6"), c.white),
    line("M26-3h7", c.ochre, 0.9),
    fill(oval(24.5, -4, 1.4), c.red),
  );

export const hawk = (place: Place, coat = c.white, tips = c.slate) => {
  const wing = [
    shape(
      repeat(8, (i) => leaf(8 + i * 1.6, -i * 2.4, 24 + i * 2, 122 - i * 13, 5)),
      [tips, pale(tips)],
    ),
    shape("M2-6Q10-24 30-32Q32-22 26-16Q28-8 20-4Q18 4 4 8z", coat),
    hatch(scatter(14, [17, -12, 8, 11], (x, y) => `M${xy(x, y)}q3 3 4-1`)),
  ];
  return at(
    place,
    paired(0, wing),
    at([0, 12, 1, 180], shape(fan(0, 0, 5, 24, 4, 70), [tips, coat])),
    shape("M-5-14Q-5-23 3-22Q8-21 8-16L5-13Q12 4 0 20Q-11 4-5-14z", coat),
    fill("M7-20q7 0 5 8q-1-3-6-3zM-2-21 7-19 6-17.5-2-18.5z", c.ink),
    fill(oval(3.5, -18, 1.2), c.yellow),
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

export const phoenix = (place: Place) =>
  at(
    place,
    shape(strokes("-6 8 3, -26 12 4, -42 28 9, -58 26 0", "-6 8 3, -14 26 4, -22 42 9, -38 50 0"), [
      c.jade,
      c.pine,
    ]),
    shape(strokes("-6 8 3, -22 22 4, -36 38 9, -56 42 0", "-6 8 3, -26 3 4, -42 12 8, -56 8 0"), [
      c.orange,
      c.red,
    ]),
    fill(dots("-42 28, -22 42, -36 38, -42 12", 2), c.cream),
    shape(
      repeat(7, (i) => leaf(0, 3, 36 - i * 1.5, -4 - i * 12, 4.5)),
      [c.azure, c.jade],
    ),
    shape(
      repeat(6, (i) => leaf(0, 3, 22, -8 - i * 13, 4)),
      [c.yellow, c.orange],
    ),
    fill(
      repeat(3, (i) => leaf(15, -19, 10, -70 + i * 30, 1.8)) + leaf(18, -18, 8, 110, 2),
      c.orange,
    ),
    shape(stroke("-12 11 2, 2 6 13, 13 -2 7, 12 -12 4, 15 -18 6, 21 -17 2"), c.red),
    fill(oval(16.5, -18, 0.8), c.cream),
  );
