import { c, deep, fade } from "./colours";
import { specks } from "./land";
import { type Art, fill, line } from "./marks";
import { box, oval, rays } from "./paths";

/** A rare's ground: deep lacquer sprinkled with gold, and a gilt halo at (x, y). */
export const lacquer = (colour: string, x = 62, y = 50, r = 32): Art => [
  fill(box(0, 0, 120, 160), [deep(colour, 0.3), deep(colour, 0.75)]),
  specks(`${c.gold}77`, 30),
  fill(oval(x, y, r), [c.cream, ...fade(c.gold)], 0.9),
  line(oval(x, y, r + 2.5) + rays(x, y, 48, r + 5, r + 9), c.gold, 0.5),
];
