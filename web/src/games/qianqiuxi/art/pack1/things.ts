import * as bird from "../kit/birds";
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
    shape(p.oval(62, 66, 30) + p.dots("54 36, 70 36", 5), [c.celadon, c.jade]),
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
      c.wine,
      "M0-3-11-2-7-7-12-15-3-11 0-16 3-11 12-15 7-7 11-2z",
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
  // 黑龙鳞片
  hllp1: () => [
    land.cloud([22, 62, 0.9]),
    land.cloud([100, 32, -0.9]),
    land.waves(104, c.jade),
    at(
      [62, 68, 1, 14],
      shape("M0-46C6-36 20-40 32-30C44 4 24 34 0 46C-24 34-44 4-32-30C-20-40-6-36 0-46z", [
        c.black,
        c.indigo,
        c.black,
      ]),
      line("M-28-27C-38 4-20 29 0 40C20 29 38 4 28-27", c.gold, 1.4),
      line(
        p.repeat(
          5,
          (i) =>
            `M${-5 - i * 4.5} -30C${-6 - i * 6} ${i * 7 - 20} ${-i * 4} ${i * 10 - 16} 0 ${i * 11 - 14}C${i * 4} ${i * 10 - 16} ${6 + i * 6} ${i * 7 - 20} ${5 + i * 4.5} -30`,
        ),
        c.sky,
        0.6,
      ),
    ),
    land.stars("92 52", 9, c.white),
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
    frame.opening([62, 62, 1.1], "octagon", wash(c.red), c.wine),
    land.hills(116, c.slate),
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
