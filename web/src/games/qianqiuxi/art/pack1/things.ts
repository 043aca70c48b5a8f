import * as beast from "../kit/beasts";
import * as bird from "../kit/birds";
import * as built from "../kit/buildings";
import { c, wash } from "../kit/colours";
import * as frame from "../kit/frames";
import * as land from "../kit/land";
import { at, fill, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as thing from "../kit/things";

export default {
  // 凤来: a phoenix comes down to the zither.
  fl1: () => [
    land.disc(74, 44, 30),
    land.hills(112, c.jade),
    thing.zither([62, 106, 1.65, -12], c.wine),
    thing.tassel([110, 102, 0.8]),
    bird.phoenix([72, 44, 1.1, 6]),
    land.cloud([34, 134, 1.2]),
  ],
  // 青玉司南佩
  qysnp1: () => [
    frame.opening([62, 66, 1.2], "begonia", c.white),
    line("M62 0V112", c.red, 1.6),
    shape("M62 12l8 8-8 8-8-8z", c.red),
    shape(p.oval(62, 66, 30), [c.celadon, c.jade]),
    line(p.oval(62, 66, 24) + p.rays(62, 66, 24, 24, 28), c.pine, 0.8),
    shape(p.box(47, 51, 30, 30), c.pine),
    shape("M76 50 62 64C50 62 48 78 58 77Q66 76 65 67L78 53z", c.white),
    thing.tassel([62, 96, 1.8]),
    thing.tassel([40, 86, 1.2]),
    thing.tassel([84, 86, 1.2]),
  ],
  // 古剑焚寂
  gjfj1: () => [
    land.flame([60, 138, 2.3]),
    land.flame([14, 150, -0.9]),
    land.flame([106, 150, 0.9]),
    thing.sword(
      [62, 28, 1.4, 180],
      c.black,
      c.gold,
      "M0-4Q-13-3-12-16Q-8-9-3-10L0-14 3-10Q8-9 12-16Q13-3 0-4z",
    ),
    line("M62 52l-2 12 4 8-3 12 2 14", c.orange, 1.2),
    land.specks(c.red, 16),
  ],
  // 古剑红玉: twin blades.
  gjhy1: () => [
    frame.opening([60, 66, 1.05], "fan", c.white, c.red),
    thing.ribbon("28 112 2, 12 88 7, 40 76 3, 88 80 8, 110 56 4, 100 40 0", c.rose),
    paired(60, thing.sword([-24, 102, 1.2, 32], c.red), thing.tassel([-32, 114])),
    land.cloud([60, 136, 1.2], c.pink),
  ],
  // 黑龙鳞片: a scale, and the dragon that shed it.
  hllp1: () => [
    land.waves(116, c.jade),
    beast.dragon(
      "72 24, 100 44, 100 96, 60 116, 20 98, 12 66, 24 46",
      8,
      c.slate,
      [66, 22, -0.8, 0],
      [
        [104, 84, 0.5, 70],
        [30, 108, -0.5, -100],
      ],
    ),
    land.disc(60, 70, 31),
    at(
      [60, 70, 1, 20],
      shape("M0-33C8-24 25-14 25 8C25 22 10 26 0 32C-10 26-25 22-25 8C-25-14-8-24 0-33z", [
        c.black,
        c.black,
        c.indigo,
        c.jade,
      ]),
      line(
        "M-20 6Q-18 20 0 26Q18 20 20 6M-15-5Q-13 8 0 14Q13 8 15-5M-9-15Q-8-4 0 1Q8-4 9-15",
        c.gold,
        1,
      ),
    ),
    land.stars("80 60", 8, c.cream),
  ],
  // 焦炭: dinner, burnt.
  jt1: () => [
    fill(
      p.strokes("52 80 8, 42 60 13, 60 42 10, 52 20 0", "74 80 6, 86 58 12, 76 36 9, 96 12 0"),
      [c.grey, c.slate],
      0.75,
    ),
    land.ground(122, c.ochre),
    shape("M46 112h28l4 10H42zM10 96Q60 132 110 96z", wash(c.azure)),
    shape(p.oval(60, 96, 50, 11), c.white),
    shape("M102 88C84 66 52 70 34 86L18 72 22 88 16 100 34 92C54 106 88 104 102 88z", c.black),
    line("M50 82l4 12M61 79l4 17M72 79l3 16", c.orange, 1.6),
    line("M86 82l5 5m0-5-5 5", c.white, 1.2),
  ],
  // 阿翔: a falcon.
  ax1: () => [
    land.disc(62, 60, 34, c.red),
    land.peak(92, 108, 80, 56, land.SNOW),
    land.peak(24, 116, 70, 50, land.SNOW),
    bird.hawk([60, 76, 1.3, 14]),
  ],
  // 百胜刀
  bsd1: () => [
    built.banner([108, 150, -2.1], c.red),
    built.banner([14, 140, 1.1], c.slate),
    land.ground(122, c.white),
    at(
      [44, 104, 1.15, 24],
      line(p.dots("-6 -24, -6 -36, -6 -48, -6 -60", 3.2) + p.oval(0, 20, 4.5), c.ochre, 1.4),
      shape("M-5-6V-66L-8-72 2-88Q20-66 8-6z", [c.white, c.grey]),
      fill("M-5-6V-66L-8-72-3-80Q6-60 1-6z", c.slate),
      shape(p.box(-2.5, -5, 5, 21), c.wine),
      shape(p.oval(1, -6, 11, 2.8), c.gold),
    ),
  ],
} satisfies Scenes;
