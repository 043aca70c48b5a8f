import * as built from "../kit/buildings";
import { c, clear, fade, wash } from "../kit/colours";
import { figure } from "../kit/figure";
import * as land from "../kit/land";
import { fill, hatch, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 长安
  ca2: () => [
    land.disc(62, 52, 36, c.cream),
    built.tower([106, 96, 0.5], 4, c.slate),
    built.tower([60, 90, 1.5], 2, c.gold),
    built.wall([60, 124, 1.2], c.red, c.black),
    land.ground(124, c.sand),
    paired(60, thing.lantern([-28, 96, 0.7], c.yellow)),
  ],
  // 静水湖: a house on still water.
  jsh2: () => [
    land.hills(50, c.azure),
    fill(p.box(0, 84, 120, 76), [c.celadon, c.azure]),
    line(p.oval(58, 104, 30, 6) + p.oval(58, 105, 46, 11) + p.oval(58, 106, 64, 18), c.white, 0.7),
    line("M40 86v18M52 86v20M66 86v20M78 86v18M32 88H86", c.brown, 2),
    built.hall([59, 86, 1.4], c.ochre, c.brown),
    thing.gear(92, 90, 13, c.brown),
    land.disc(88, 26, 10),
    plant.pad([20, 126, 0.7]),
  ],
  // 百草谷
  bcg2: () => [
    land.peak(18, 42, 70, 70),
    land.peak(100, 22, 70, 90),
    built.banner([54, 80, 0.7], c.red),
    built.hut([62, 90, 0.9]),
    land.ground(86, c.jade),
    land.ground(104, c.leaf),
    [14, 44, 76, 106].map((x, i) => plant.grass([x, 128 + (i % 2) * 8, i % 2 ? -0.9 : 0.9])),
    plant.flowers("20 92, 68 104, 108 100", 6, c.yellow),
    plant.flowers("40 100, 86 92, 56 122", 6, c.white),
    plant.flowers("10 112, 92 116", 6, c.rose, c.cream),
  ],
  // 巫山: a gorge in cloud and rain.
  ws2: () => [
    land.peak(62, 30, 40, 80, fade(c.lilac)),
    land.water(104, c.jade),
    land.peak(104, 4, 56, 136),
    land.peak(20, 40, 56, 104),
    land.cloud([70, 56, 1.2]),
    land.cloud([36, 88, -0.9]),
    land.mist(134),
    built.boat([62, 120, 0.8]),
  ],
  // 捐毒: a ruin in the desert.
  jd2: () => [
    land.disc(86, 36, 20, c.red),
    shape(
      "M20 96 24 70h8l2-22h6v-6l5 2 3-8 6 5v7h8l2 12 5 3 1 7h5l3 26zM86 96V66l4-4 3 6 5-2V96z",
      wash(c.ochre),
    ),
    fill("M42 96V80q7-14 14 0V96zM24 70H70v2H24zM39 54h4v8h-4zM52 54h4v8h-4z", c.brown),
    shape("M-2 88Q30 104 70 92T122 96V162H-2z", [c.orange, c.sand]),
    shape("M-2 128Q50 106 122 124V162H-2z", [c.sand, c.cream]),
    fill(
      "M66 120l1-13q-2-6 3-9q3-7 6 0q4-7 7 1q6 4 6-7l6-1 2 3-4 1q0 12-8 12l1 14h-2l-3-12h-8l-3 11z",
      c.brown,
    ),
  ],
  // 流月城: a city afloat, round a great tree.
  lyc2: () => [
    land.sky(c.indigo),
    land.disc(64, 52, 38, [c.rose, c.pink]),
    shape("M16 86H110L98 102 88 100 78 120 70 116 62 138 50 112 42 116 32 98z", [
      c.slate,
      c.indigo,
    ]),
    hatch("M32 88l10 26M56 88l6 44M84 88l-6 28", c.white),
    plant.tree([64, 86, 1.7], c.pine),
    paired(63, built.tower([-28, 86, 0.55], 2, c.white, c.slate)),
    land.cloud([22, 112, 0.9]),
  ],
  // 神女墓: a stele under the water.
  snm2: () => [
    fill(p.box(0, 0, 120, 160), [clear(c.sky), c.jade, c.pine]),
    fill("M70 0h14L50 130H20zM96 0h10L96 130H72z", fade(c.white), 0.5),
    shape("M40 112V48a21 21 0 0 1 42 0v64zM32 112H90v10H32z", [c.white, c.grey]),
    line("M46 106V50a15 15 0 0 1 30 0v56z", c.slate, 0.6),
    figure([62, 52, 0.5], {
      hair: "loops",
      robe: c.celadon,
      trim: c.white,
      locks: c.slate,
      near: "fold",
    }),
    plant.grass([14, 140, 1.5]),
    plant.lotus([96, 126, 0.7]),
    line(p.dots("98 70, 104 56, 96 42, 22 66", 2.4), c.white, 0.7),
  ],
  // 太华山
  ths2: () => [
    land.sky(c.azure),
    land.peak(26, 58, 56, 84, land.SNOW),
    land.peak(102, 50, 50, 90, land.SNOW),
    land.peak(64, 30, 66, 120, land.SNOW),
    built.hall([64, 34, 0.7], c.red),
    line(
      p.along("64 38, 59 54, 70 68, 56 86, 70 104, 60 126", 6, (x, y) => `M${p.xy(x - 2, y)}h4`),
      c.brown,
      0.9,
    ),
    land.ground(128, c.white),
    plant.pine([22, 134, 0.9]),
    land.cloud([96, 112]),
  ],
} satisfies Scenes;
