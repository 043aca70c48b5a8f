import * as beast from "../kit/beasts";
import * as built from "../kit/buildings";
import { c, clear, wash } from "../kit/colours";
import * as land from "../kit/land";
import { fill, hatch, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 白梦泽: a white deer in the marsh.
  bmz3: () => [
    land.sky(c.jade),
    land.hills(62, c.pine),
    land.water(92, c.jade),
    land.mist(84),
    line(p.oval(62, 116, 32, 5), c.white, 0.7),
    beast.deer([64, 80, -1.05], c.white, c.white),
    plant.reeds([104, 140, 1.3], c.pine),
    plant.reeds([8, 144, 1], c.pine),
  ],
  // 鄢陵: a garden city, with wild geese.
  yl3: () => [
    land.birds("56 20, 68 26, 80 18, 92 28, 104 20"),
    shape(p.box(-2, 52, 124, 76), c.white),
    shape("M-2 44H122v10H-2z", c.slate),
    hatch(
      p.repeat(20, (i) => `M${i * 6 + 2} 45v8`),
      c.white,
    ),
    shape(p.oval(60, 94, 32), [c.celadon, c.leaf]),
    built.tower([62, 112, 0.65], 2, c.pine),
    line(p.oval(60, 94, 32), c.grey, 3),
    land.ground(124, c.leaf),
    plant.peony([18, 112, 1.1]),
    plant.peony([102, 104, 1.1], c.orange),
  ],
  // 赤水: the red river, and the pearl lost in it.
  cs3: () => [
    land.peak(90, 18, 70, 66, [c.black, c.slate, clear(c.slate)]),
    land.peak(36, 40, 70, 46, [c.black, c.slate, clear(c.slate)]),
    land.waves(76, c.red, c.cream),
    land.disc(60, 92, 12),
    land.stars("68 83", 7, c.white),
  ],
  // 阳平: a market street.
  yp3: () => [
    land.hills(36, c.jade),
    land.ground(74, c.grey),
    fill("M52 72H68L104 160H16z", c.sand),
    built.hall([60, 74, 0.8], c.slate, c.brown),
    paired(
      60,
      built.hall([-38, 92, 1], c.slate, c.brown),
      built.hall([-54, 130, 1.5], c.slate, c.brown),
    ),
    line("M0 40Q60 52 120 18"),
    thing.lantern([44, 43, 0.9]),
    thing.lantern([74, 36, 1.1]),
    thing.lantern([102, 26, 1.1]),
    thing.parasol([62, 126, 0.55], c.jade),
  ],
  // 天鹿城: white towers under a shield of light.
  tlc3: () => [
    shape("M4 120V76a56 58 0 0 1 112 0v44", [c.azure, c.sky, c.white], c.white),
    paired(
      60,
      shape("M-48 116-44 84h18l4 32z", c.white),
      built.hall([-35, 84, 0.65], c.gold, c.white),
    ),
    shape("M42 116 48 66H72l6 50z", c.white),
    hatch("M47 76H73M46 86H74"),
    built.tower([60, 66, 0.85], 2, c.gold, c.white),
    built.wall([60, 126, 0.9], c.white, c.azure),
    land.cloud([22, 128, 1.2]),
    land.cloud([100, 130, -1.2]),
  ],
  // 西陵: beacon fire on the ramparts.
  xl3: () => [
    land.hills(70, c.wine),
    fill(p.stroke("62 44 10, 78 26 14, 102 20 16, 126 4 8"), c.black, 0.6),
    land.flame([58, 48, 0.65]),
    shape("M34 110 44 62H72L82 110z", wash(c.brown)),
    hatch("M42 72H74M40 82H76M38 92H78"),
    thing.cauldron([58, 62, 0.45], c.brown),
    built.hall([14, 96, 0.75], c.black),
    built.banner([94, 102, 0.7], c.black),
    built.wall([58, 128, 1.1], c.ochre, c.black),
    land.ground(128, c.brown),
  ],
  // 有熊: the bear, and its people's huts.
  yx3: () => [
    land.disc(72, 46, 28, c.orange),
    land.hills(66, c.jade),
    land.ground(96, c.ochre),
    shape(
      "M16 98 18 76C14 52 40 48 56 50Q68 42 80 52L82 46Q88 44 89 52Q96 54 98 60L108 65Q108 72 98 73L82 76 84 94l6 4H72L66 80Q52 84 40 80L32 94l5 4z",
      [c.black, c.brown],
    ),
    fill(`${p.oval(94, 61, 1.2)}M74 66q4 8 10 8q-10 5-10-8z`, c.cream),
    built.hut([26, 130, 1.1]),
    built.hut([92, 132, 1.2]),
    land.flame([59, 128, 0.3]),
  ],
  // 鼎湖
  dh3: () => [
    land.peak(100, 42, 60, 60, land.SNOW),
    land.peak(16, 56, 60, 46, land.SNOW),
    land.water(94, c.azure),
    fill(p.stroke("58 56 18, 52 38 13, 74 24 10, 70 4 0"), c.white),
    line(p.oval(60, 116, 40, 7), c.white, 0.8),
    thing.cauldron([60, 116, 1.5]),
  ],
  // 无名之地
  wmzd3: () => [
    land.sky(c.slate),
    land.disc(82, 40, 18),
    fill(p.oval(82, 40, 16), c.black),
    land.ground(112, c.grey),
    plant.bough(
      "44 122 10, 38 92 7, 50 68 4, 42 42 0",
      "40 88 4, 22 72 3, 14 54 0",
      "48 72 3, 68 70 2, 84 78 0",
      "49 60 2, 60 50 0",
    ),
    shape("M76 120 80 92 92 90 94 120zM100 118l4-18 8 2-1 16zM8 124l1-16h9l3 16z", wash(c.slate)),
    land.birds("68 64, 104 70"),
    land.mist(128),
  ],
  // 巫之国: a sunken idol.
  wzg3: () => [
    land.sky(c.slate),
    line("M110 8 92 26M84 6 74 16M116 34l-10 10", c.cream, 1.2),
    built.terrace([60, 130, 1.2], c.slate),
    thing.mask([60, 64, 1.85]),
    land.waves(124, c.indigo),
  ],
} satisfies Scenes;
