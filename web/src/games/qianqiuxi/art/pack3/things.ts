import * as beast from "../kit/beasts";
import { c, wash } from "../kit/colours";
import * as land from "../kit/land";
import { at, fill, hatch, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 青丘尘中记: a fox steps out of the book.
  qqczj3: () => [
    land.disc(66, 52, 36, wash(c.sky)),
    shape("M8 100H112l4 26H4z", c.indigo),
    paired(
      60,
      shape("M0 98Q-22 84-48 94L-52 121Q-24 112 0 124z", c.white),
      hatch(p.repeat(6, (i) => `M${-7 - i * 7} ${98 - Math.min(i, 2)}l-1 16`)),
    ),
    at([58, 84, 1, -25], shape(p.fan(0, 0, 5, 46, 11, 140), [c.rose, c.white, c.white])),
    beast.cat([68, 66, 1.25], c.orange, 5, 5),
  ],
  // 玉梳
  ys3: () => [
    land.disc(62, 66, 44, wash(c.pink)),
    fill(p.stroke("118 20 0, 92 60 8, 62 104 13, 26 114 8, 2 140 0"), c.black),
    at(
      [60, 70, 1, -18],
      line(
        p.repeat(14, (i) => `M${i * 5.2 - 34} 0v26`),
        c.jade,
        3,
      ),
      shape("M-38 4C-40-40 40-40 38 4z", [c.celadon, c.jade]),
      line("M-32-1C-30-32 30-32 32-1z", c.white, 0.8),
      plant.flowers("0 -13, -16 -8, 16 -8", 6, c.white, c.gold),
    ),
  ],
  // 原天柿: a small furred helper and a large persimmon.
  yts3: () => [
    land.ground(120, c.leaf),
    plant.bough("124 20 4, 96 16 3, 60 22 0"),
    plant.leaves(7, [94, 20, 24, 5], 13, c.pine),
    shape(p.stroke("38 114 8, 16 98 18, 22 68 20, 12 48 0"), [c.cream, c.ochre]),
    shape(p.dots("46 50, 62 46", 6, 7), c.ochre),
    shape("M42 64C42 44 70 46 78 62Q74 72 66 74C76 90 72 110 66 116l6 5H36C24 104 38 84 46 74z", [
      c.gold,
      c.cream,
    ]),
    shape(p.oval(86, 102, 25, 20), [c.orange, c.red]),
    shape(p.fan(86, 85, 4, 13, 6), c.pine),
    shape(p.stroke("50 84 8, 60 92 7, 70 92 4"), c.gold),
    fill(p.oval(64, 58, 2.2) + p.oval(78, 62, 1.6), c.black),
  ],
  // 半魂莲: half black, half white.
  bhl3: () => [
    land.disc(60, 64, 42, wash(c.lilac)),
    land.water(112, c.slate),
    line("M60 90q-4 20 0 40", c.pine, 2.6),
    [88, 56, 26].map((turn) => [
      shape(p.leaf(60, 92, 64 - turn / 6, -turn, 20), [c.black, c.violet], c.lilac),
      shape(p.leaf(60, 92, 64 - turn / 6, turn, 20), c.white),
    ]),
    shape("M60 92Q38 58 60 26z", c.black, c.lilac),
    shape("M60 92Q82 58 60 26z", c.white),
    plant.pad([26, 122], c.pine),
    plant.pad([98, 128, 0.8], c.pine),
  ],
  // 画板
  hb3: () => [
    land.ground(124, c.sand),
    line("M58 14 28 136M66 14 96 136", c.brown, 3),
    at(
      [62, 68, 1, -5],
      shape(p.box(-38, -38, 76, 74), c.ochre),
      shape(p.box(-33, -33, 66, 64), c.white),
      fill(p.oval(18, -20, 6), c.red),
      land.peak(-8, -22, 44, 48),
      land.peak(16, 0, 30, 28),
    ),
    thing.brush([98, 104, 1.8, 24]),
    [c.red, c.azure, c.yellow].map((colour, i) => shape(p.oval(36 + i * 17, 116, 7, 4), colour)),
  ],
  // 梦魂枝: a branch whose fruit is dreams.
  mhz3: () => [
    land.disc(62, 64, 46, [c.indigo, c.violet]),
    fill(
      p.strokes(
        "22 136 7, 46 100 6, 54 70 4, 80 32 1",
        "48 94 4, 74 86 3, 96 66 0",
        "54 70 3, 40 56 2, 42 38 0",
      ),
      c.white,
    ),
    [
      [80, 34],
      [94, 68],
      [42, 44],
      [70, 62],
      [72, 94],
    ].map(([x = 0, y = 0]) => land.disc(x, y, 6.5, [c.white, c.sky])),
    beast.butterfly([98, 112, 1.1, 20], c.violet),
  ],
  // 天鹿: an antlered sword.
  tl3: () => [
    land.disc(60, 70, 42, [c.jade, c.celadon]),
    paired(60, at([-4, 98, 2.3, -14], shape(beast.ANTLER, c.white))),
    thing.sword([60, 110, 1.3], c.cream, c.gold),
    land.cloud([60, 138, 1.4]),
  ],
  // 太岁: a black sword, and the planet that it is named for.
  ts3: () => [
    land.disc(64, 60, 32, [c.orange, c.sand, c.red, c.wine]),
    at([64, 60, 1, 20], line(p.oval(0, 0, 52, 14), c.white, 1.4)),
    land.hills(112, c.black),
    thing.sword([36, 110, 1.4, 28], c.black, c.slate, "M-10-4-8-12 0-9 8-12 10-4z"),
    land.stars("104 100, 18 70", 4, c.white),
  ],
} satisfies Scenes;
