import { c, deep, fade } from "./colours";
import { SHAPES, type Shape } from "./frames";
import { specks } from "./land";
import { type Art, at, fill, line } from "./marks";
import { box, each, rays, xy } from "./paths";

/** A rare's ground: deep lacquer with gold clouds, and a gilt halo at (x, y). */
export const lacquer = (colour: string, x = 62, y = 50, r = 32, halo: Shape = "moon"): Art => [
  fill(box(0, 0, 120, 160), [deep(colour, 0.35), deep(colour, 0.78)]),
  specks(`${c.gold}66`, 50),
  line(
    each(
      "14 104, 104 92, 100 132, 22 138, 108 14, 6 62, 60 150",
      (u, v) =>
        `M${xy(u - 16, v)}h7c-4-6 4-9 6-5c0-8 12-8 12 0c6-2 8 5 2 5h9m-23-5c0 5 7 5 7 1m-14 7h18`,
    ),
    c.gold,
    0.5,
    0.55,
  ),
  at(
    [x, y, r / 40],
    fill(SHAPES[halo], [c.cream, ...fade(c.gold)], 0.9),
    at([0, 0, 1.08], line(SHAPES[halo], c.gold)),
  ),
  halo === "moon" ? line(rays(x, y, 48, r + 5, r + 9), c.gold, 0.5) : undefined,
];
