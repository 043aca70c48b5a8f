import * as beast from "../kit/beasts";
import * as bird from "../kit/birds";
import { c, fade, wash } from "../kit/colours";
import * as frame from "../kit/frames";
import * as land from "../kit/land";
import { at, fill, hatch, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 青丘尘中记: a fox steps out of the scroll.
  qqczj3: () => [
    land.peak(92, 26, 70, 76, fade(c.azure)),
    shape(p.box(10, 98, 100, 26), c.white),
    hatch(p.repeat(14, (i) => `M${21 + i * 6} 103v${6 + (i % 3) * 2}m0 2v${8 - (i % 3) * 2}`)),
    paired(60, line("M-51 93v36", c.brown, 3), shape(p.box(-55, 96, 8, 30), c.azure)),
    beast.fox([68, 66, 1.4]),
  ],
  // 玉梳
  ys3: () => [
    frame.opening([62, 66, 1.2], "mirror", wash(c.pink), c.rose),
    plant.bough("-2 132 4, 40 116 3, 74 114 2, 108 98 0"),
    plant.flowers("22 120, 46 114, 72 116, 96 104", 6, c.rose, c.cream),
    at(
      [60, 68, 1, -18],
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
    land.hills(74, c.jade),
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
    hatch(
      `${p.along("36 112, 16 98, 22 68, 15 54", 7, (x, y) => `M${p.xy(x - 4, y - 2)}l4 3 4-4`)}M72 64l12 3M71 66l10 7M42 104q14-4 14 14`,
      c.brown,
    ),
    fill(p.oval(64, 58, 2.2) + p.oval(78, 62, 1.6), c.black),
  ],
  // 半魂莲: half black, half white.
  bhl3: () => [
    land.hills(80, c.violet),
    land.sky(c.lilac),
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
  // 梦魂枝: a branch that flowers in dreams.
  mhz3: () => [
    frame.opening([62, 66, 1.2], "petal", [c.indigo, c.violet], c.violet),
    land.specks(c.lilac, 24, [62, 66, 38, 42]),
    fill(
      p.strokes(
        "26 136 7, 48 104 6, 50 80 4, 66 58 3, 64 30 0",
        "49 98 4, 72 92 3, 94 70 0",
        "52 76 3, 38 66 2, 38 48 0",
        "64 62 2, 78 56 2, 84 44 0",
      ),
      c.white,
    ),
    plant.leaves(14, [62, 68, 30, 30], 9, c.celadon),
    fill(p.dots("64 32, 92 72, 38 50, 84 46, 70 80", 9), c.sky, 0.35),
    plant.flowers("64 32, 92 72, 38 50, 84 46, 70 80", 7, c.white, c.gold),
    bird.butterfly([100, 112, 1, 20], c.violet),
  ],
  // 天鹿: an antlered sword.
  tl3: () => [
    land.disc(60, 70, 42, [c.jade, c.celadon]),
    paired(60, at([-4, 98, 2.3, -14], shape(beast.ANTLER, c.white))),
    thing.sword([60, 110, 1.3], c.cream, c.gold),
    land.cloud([60, 138, 1.4]),
  ],
  // 太岁: a black sword across the year-star's twelve stations.
  ts3: () => [
    land.disc(62, 64, 42, [c.wine, c.red]),
    line(p.oval(62, 64, 36) + p.oval(62, 64, 28) + p.rays(62, 64, 12, 28, 42), c.gold, 0.6),
    land.asterism("38 62, 44 46, 58 42"),
    land.asterism("70 88, 84 78, 86 62"),
    land.hills(112, c.black),
    thing.sword([36, 110, 1.4, 28], c.black, c.grey, "M-10-4-8-12 0-9 8-12 10-4z"),
    line("M44 95 84 20", c.grey, 0.7),
  ],
} satisfies Scenes;
