// Shapes to set a subject against, after garden windows, fans and bronze mirrors.

import { c, deep } from "./colours";
import { type Art, at, fill, line, type Paint, type Place } from "./marks";
import { around, polar, repeat, xy } from "./paths";

const lobed = (count: number, reach: number, r: number) =>
  `M${xy(...polar(0, 0, reach, 180 / count))}${repeat(count, (i) => `A${xy(r, r)}0 0 1 ${xy(...polar(0, 0, reach, ((i + 1.5) * 360) / count))}`)}z`;

/** Outlines about 40 in radius. */
export const SHAPES = {
  moon: lobed(4, 40, 40),
  begonia: lobed(4, 33, 24),
  mirror: lobed(8, 37, 17),
  octagon: `M${around(0, 0, 8, 42, (x, y) => xy(x * 0.924 - y * 0.383, x * 0.383 + y * 0.924))}z`,
  petal: "M0-46C10-34 38-28 38 6C38 30 20 42 0 42S-38 30-38 6C-38-28-10-34 0-46z",
  fan: "M-56-14Q0-62 56-14L24 32Q0 14-24 32z",
};
export type Shape = keyof typeof SHAPES;

export const opening = (place: Place, kind: Shape, paint: Paint, edge = c.ochre): Art =>
  at(place, fill(SHAPES[kind], paint), at([0, 0, 1.07], line(SHAPES[kind], edge)));

/** A paper window with a fretted border. */
export const lattice = (place: Place, wood = c.ochre) =>
  at(
    place,
    fill("M-40-40h80v80h-80z", c.white, 0.75),
    [0, 90, 180, 270].map((turn) =>
      at(
        [0, 0, 1, turn],
        line(
          "M-40-40H40M-28-28H28M-40-28h6v-6h12v6M-28-40v12M-14-40v6h28v-6M0-34v6M22-28v-6h12v6h6",
          deep(wood, 0.1),
          0.9,
        ),
      ),
    ),
  );
