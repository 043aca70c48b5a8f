import * as bird from "../kit/birds";
import * as built from "../kit/buildings";
import { c, clear, pale, wash } from "../kit/colours";
import * as land from "../kit/land";
import { fill, hatch, line, paired, type Scenes } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 琴川: a canal town.
  qc1: () => [
    land.hills(34, c.jade),
    built.house([48, 76, 1.1]),
    built.house([102, 82, 1.3]),
    built.house([74, 80, 1.5]),
    built.house([18, 86, 1.15]),
    land.water(82, c.jade),
    built.bridge([58, 106, 1.25], c.grey),
    built.boat([76, 126]),
    plant.willow([118, 0], c.pine),
  ],
  // 桃花谷
  thg1: () => [
    land.peak(96, 16, 76, 96),
    land.peak(22, 44, 70, 76),
    land.ground(104, c.leaf),
    fill(p.stroke("62 102 2, 50 116 8, 70 134 16, 48 164 30"), wash(c.sky)),
    built.hut([60, 102, 0.8]),
    plant.tree([24, 122, 1.4], c.pink),
    plant.tree([92, 128, -1.9], pale(c.rose, 0.3)),
    land.specks(c.pink, 20),
  ],
  // 红叶湖
  hyh1: () => [
    land.hills(52, c.jade),
    land.water(74, c.azure),
    plant.tree([18, 78, 0.8], c.orange),
    built.boat([44, 102]),
    plant.bough("124 84 9, 104 58 6, 92 34 4, 56 20 0", "104 58 4, 82 56 2, 62 48 0"),
    plant.maple("100 20, 76 34, 110 44, 86 62, 52 28", 13, c.orange),
    plant.maple("62 18, 86 22, 94 44, 66 52, 112 14, 108 70, 84 112, 22 122", 12),
  ],
  // 蓬莱: the isle of immortals.
  pl1: () => [
    land.disc(88, 34, 18, c.red),
    land.peak(26, 70, 50, 56),
    land.peak(98, 66, 50, 60),
    land.peak(60, 52, 70, 76),
    built.tower([60, 60, 0.75], 2, c.gold),
    land.cloud([40, 70, 0.8]),
    land.waves(106),
    bird.crane([26, 58, 0.5]),
  ],
  // 天墉城: a city above the clouds.
  tyc1: () => [
    land.peak(60, 56, 150, 100, [c.indigo, c.azure, c.sky, clear(c.sky)]),
    paired(60, built.tower([-36, 96, 0.7], 2, c.indigo, c.slate)),
    built.tower([60, 72, 1.05], 3, c.indigo, c.slate),
    built.stairs([60, 132], 60),
    land.cloud([20, 108, 1.2]),
    land.cloud([100, 114, -1.2]),
  ],
  // 安陆: a walled town under golden trees.
  al1: () => [
    land.disc(90, 28, 14),
    land.hills(52, c.slate),
    built.hall([54, 82, 1.5], c.slate, c.brown),
    built.wall([54, 116, 1.2], c.grey),
    land.ground(116, c.ochre),
    plant.tree([102, 132, 1.6], c.yellow),
    plant.tree([8, 134, 1.2], c.orange),
  ],
  // 青玉坛
  qyt1: () => [
    land.peak(104, 40, 50, 80, land.RUST),
    land.peak(14, 52, 50, 70, land.RUST),
    fill(p.stroke("60 52 9, 52 38 9, 68 24 7, 62 6 0"), c.white),
    land.ground(118, c.sand),
    built.terrace([60, 122, 1.15], c.jade),
    thing.cauldron([60, 84, 0.8], c.pine),
  ],
  // 榣山
  ys1: () => [
    land.disc(38, 56, 16),
    land.peak(80, 12, 84, 112),
    fill(p.stroke("80 44 2, 77 70 6, 79 118 10"), c.white),
    hatch("M78 60V112M81 78v36", c.azure),
    land.water(116),
    land.rock([22, 104, 0.9]),
    plant.tree([20, 106, 0.95], c.red),
    land.cloud([96, 112, 0.9]),
  ],
  // 紫榕林
  zrl1: () => [
    plant.tree([12, 122, 1.1], c.lilac),
    plant.tree([108, 120, -1.2], c.lilac),
    land.ground(120, c.lilac),
    line(
      p.repeat(13, (i) => `M${12 + i * 8} 56q3 20 0 ${34 + ((i * 17) % 34)}`),
      c.brown,
      0.8,
    ),
    plant.bough(
      "46 128 10, 58 104 15, 54 76 11, 28 52 4",
      "80 128 8, 66 104 12, 68 76 9, 96 50 4",
      "60 90 8, 62 40 5",
    ),
    plant.foliage([28, 58, 26, 12], c.violet),
    plant.foliage([94, 54, 26, 14], c.violet),
    plant.foliage([66, 34, 32, 17], pale(c.violet, 0.15)),
    land.specks(c.white, 10, [60, 98, 54, 18]),
  ],
  // 幽都: a city under the earth, lit by a river of souls.
  yd1: () => [
    fill("M0 160V70Q14 22 64 14Q112 18 120 56V160z", [c.indigo, c.violet, c.indigo]),
    fill(p.stroke("0 78 4, 36 50 12, 78 46 9, 116 52 2"), c.sky, 0.5),
    land.specks(c.white, 26, [64, 48, 44, 16]),
    built.tower([62, 110, 1.05], 2, c.black, c.black),
    paired(60, built.hall([-40, 116, 0.7], c.black, c.black)),
    land.water(114, c.indigo, c.sky),
    fill("M0 160V70l8 22 4-40 8 14 2-28-22 32zM120 160V56L104 30l3 30 5-8 2 44z", c.black, 0.5),
    [32, 92].map((x) => land.flame([x, 92, 0.25], [c.sky, c.celadon], c.white)),
  ],
} satisfies Scenes;
