// Things to hold. A weapon points up from its grip.

import { c, deep, pale, wash } from "./colours";
import { at, fill, hatch, line, type Paint, type Place, paired, shape } from "./marks";
import { box, dots, fan, oval, polar, rays, repeat, stroke, xy } from "./paths";

export const ribbon = (points: string, colour: string) => shape(stroke(points), wash(colour));

export const tassel = (place: Place, colour = c.red) =>
  at(
    place,
    line("M0 0v7", colour, 0.8),
    fill("M-1.5 8h3Q3 16 5 23H-4Q-2 16-1.5 8z", colour),
    shape(oval(0, 7, 1.8), c.gold),
  );

const GUARD = "M0-4Q-5-3-9-9Q-4-8 0-12Q4-8 9-9Q5-3 0-4z";

export const sword = (place: Place, steel = c.white, hilt = c.gold, guard = GUARD) =>
  at(
    place,
    shape("M-3.4-8-2.8-70 0-79 2.8-70 3.4-8z", steel),
    fill("M0-8V-79L2.8-70 3.4-8z", deep(steel, 0.25)),
    shape(box(-1.7, -6, 3.4, 16), c.black),
    line(
      repeat(5, (i) => `M-1.5 ${i * 2.6 - 2}l3-1.3`),
      hilt,
      0.6,
    ),
    shape(guard + oval(0, 11.5, 2.8, 2.2), hilt),
  );

export const sabre = (place: Place, steel = c.slate) =>
  at(
    place,
    shape("M-2.4-7Q-3-50 6-84L8-76Q2-46 2.4-7z", steel),
    line("M-1.6-8Q-2-50 6-82", c.white, 0.8),
    shape(box(-1.8, -6, 3.6, 20), c.wine),
    shape(oval(0, -7, 5.5, 1.5) + oval(0, 15, 2.4), c.gold),
  );

export const spear = (place: Place) =>
  at(
    place,
    line("M0 60V-50", c.brown, 1.8),
    fill("M0-52Q10-44 8-32Q3-38 0-36Q-4-36-7-32Q-8-44 0-52z", c.red),
    shape("M0-50-3.5-57 0-72 3.5-57z", c.white),
  );

/** The dagger-axe (戈). */
export const halberd = (place: Place, blade = c.celadon) =>
  at(
    place,
    line("M0 70V-50", c.brown, 2),
    shape("M-9-43H0V-45H16L24-41 16-38H7Q3-37 3-28H0V-39H-9zM-2-50 0-62 2-50z", blade),
  );

/** The qin (琴), lying level. */
export const zither = (place: Place, wood = c.brown) =>
  at(
    place,
    shape("M-32-4H-20q2 2 5 0L18-6q3 2 6 0h8V6H24q-3-2-6 0L-15 4q-3-2-5 0H-32z", [
      wood,
      deep(wood),
    ]),
    line(
      repeat(5, (i) => `M-32 ${i - 2}L28 ${i * 1.7 - 3.4}`),
      c.cream,
      0.25,
    ),
    fill(box(27, -5, 1.6, 10) + repeat(7, (i) => oval(i * 6 - 21, -3.2 - i / 6, 0.5)), c.gold),
  );

/** The konghou (箜篌). */
export const harp = (place: Place, wood = c.red) =>
  at(
    place,
    line(
      repeat(9, (i) => `M${i * 4.4 - 10} 26V${-16 - 13 * Math.sin(i / 3.6) - i}`),
      c.ochre,
      0.5,
    ),
    shape(stroke("-14 38 4, -18 14 10, -12 -16 10, 8 -35 6, 26 -37 4, 31 -44 3, 26 -47 1"), wood),
    shape("M-16 24H30q4 2 0 4H-16zM-22 42l7-7 8 7z", c.gold),
    fill(dots("-18 14, -17 2, -14 -10, -8 -22, 2 -31", 1.7), c.cream),
  );

export const lantern = (place: Place, paint: Paint = [c.orange, c.red]) =>
  at(
    place,
    fill(oval(0, 12, 13), c.cream, 0.35),
    line("M0 0v28", c.red, 0.8),
    shape(oval(0, 12, 7.5, 7), paint),
    hatch(oval(0, 12, 3.5, 7)),
    fill(box(-3, 4, 6, 2) + box(-3, 18, 6, 2), c.gold),
  );

export const gourd = (place: Place) =>
  at(
    place,
    shape("M-1.5-14h3v3C7-10 6-4 3-2C13 2 10 14 0 14S-13 2-3-2C-6-4-7-10-1.5-11z", wash(c.orange)),
    line("M-3-2H3q6 0 8 7", c.red, 1.4),
  );

export const parasol = (place: Place, colour: string) =>
  at(
    place,
    line("M0 4V-46", c.brown, 1),
    shape("M-32-28Q0-58 32-28Q0-22-32-28z", wash(colour)),
    hatch(repeat(7, (i) => `M0-43Q${i * 5 - 15}-38 ${i * 8 - 24}-26`)),
  );

export const roundFan = (place: Place, flower = c.rose) =>
  at(
    place,
    line("M0 4V-8", c.brown, 0.9),
    shape(oval(0, -13, 8), c.white),
    fill(fan(1, -13, 5, 4.5, 2.4), flower),
  );

export const brush = (place: Place) =>
  at(
    place,
    line("M0 10V-10", c.ochre, 1.4),
    shape("M-1-10Q-3-14 0-19Q3-14 1-10z", [c.black, c.white]),
  );

export const bell = (place: Place) =>
  at(place, shape(oval(0, 0, 5), [c.yellow, c.ochre]), line("M-5-1H5M0 2v3M0-5v-3"));

export function gear(x: number, y: number, r: number, colour = c.ochre) {
  const teeth = repeat(64, (i) =>
    xy(...polar(x, y, i % 4 < 2 ? r * 1.08 : r * 0.9, (i * 360) / 64)),
  );
  return [
    line(`M${teeth}z${oval(x, y, r * 0.18)}${rays(x, y, 6, r * 0.2, r * 0.7)}`, colour, r / 11),
    line(oval(x, y, r * 0.8), colour, r / 4.5),
  ];
}

/** The ding (鼎). */
export const cauldron = (place: Place, bronze = c.jade) =>
  at(
    place,
    shape("M-17-16-19 0h5l5-14M17-16 19 0h-5l-5-14M-3-12-2 2h4l1-14", deep(bronze)),
    line("M-17-40v-9h7v9M17-40v-9h-7v9", deep(bronze), 2.6),
    shape("M-24-41H24v3h-2C24-18 16-11 0-11S-24-18-22-38h-2z", [pale(bronze, 0.2), deep(bronze)]),
    line(
      `M-21-36H21M-21-25H21${repeat(5, (i) => `M${i * 8 - 19}-27v-7h6v5h-3v-2`)}M-14-23l4 7 5-7 5 9 5-9 5 7 4-7`,
      c.gold,
      0.8,
    ),
  );

/** A shaman's bronze mask. */
export const mask = (place: Place, bronze = c.jade) =>
  at(
    place,
    paired(
      0,
      shape("M0-14H15L17-20H5Q4-24 8-27Q3-32 0-32z", c.gold),
      shape("M13-10H21Q23-2 19 2V9H12z", deep(bronze, 0.15)),
      shape("M0-15H15L14 12Q8 17 0 17z", wash(bronze)),
      fill("M2-7Q7-14 15-11V-8Q8-10 2-5zM0 10H11v1.4H0z", deep(bronze, 0.65)),
      shape("M2.5 0Q6-7 14-5Q11 2 2.5 0z", c.gold),
      line(
        "M3-.4 13-4.4M1-5 2 3Q6 4 4 6.6L0 7.6M16-6h3v4h-2M16.5 5.5h.5M1-13h3M6 3q5 2 7-1",
        deep(bronze, 0.65),
        0.6,
      ),
    ),
  );

/** A Taoist's horsehair whisk (拂尘). */
export const whisk = (place: Place) =>
  at(
    place,
    line("M0 0 10-22", c.ochre, 1.4),
    line(
      repeat(
        7,
        (i) =>
          `M10-22C${14 + i}-30 ${16 + i * 1.6}-16 ${14 + i * 1.4}-2q-1 8 ${1 + i / 2} ${16 - i}`,
      ),
      c.white,
      0.8,
    ),
  );
