import { cast } from "../cast";
import * as beast from "../kit/beasts";
import * as built from "../kit/buildings";
import { c, wash } from "../kit/colours";
import { cape, figure, hat } from "../kit/figure";
import * as land from "../kit/land";
import { at, hatch, line, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 方兰生: a scholar reading among orchids.
  fls1: () => [
    land.disc(62, 58, 42, wash(c.celadon)),
    land.ground(128, c.leaf),
    figure([50, 38, 1.35], {
      ...cast.fls1,
      near: "fold",
      far: "reach",
      nod: 8,
      held: [
        shape("M24 22 22 8 32 10 41 5 43 19 33 24z", c.white),
        hatch("M32 10 33 24M25 12l1 7M28 12l1 8M36 11l1 8M39 9l1 8"),
      ],
    }),
    plant.grass([98, 136, 1.2]),
    plant.flowers("96 98, 108 106, 86 110", 4.5, c.violet, c.cream),
  ],
  // 风晴雪: snow blown through sunshine.
  fqx1: () => [
    land.sky(c.sky),
    land.disc(94, 30, 14, c.yellow),
    land.hills(104, c.jade),
    figure([62, 36, 1.1], {
      ...cast.fqx1,
      stance: "sweep",
      near: "trail",
      far: "raise",
      nod: -14,
      behind: thing.ribbon("10 24 2, -14 30 5, -34 64 6, -54 62 0", c.pink),
    }),
    land.specks(c.white, 46),
  ],
  // 巽芳: a princess with a peony.
  xf1: () => [
    land.disc(64, 54, 40),
    figure([58, 56, 2.2], {
      ...cast.xf1,
      near: "lift",
      nod: 8,
      held: thing.roundFan([13, 16, 0.85, 22]),
    }),
    plant.peony([98, 116, 1.2]),
    beast.butterfly([102, 26, 0.9, 25], c.yellow),
  ],
  // 悭臾: a black dragon.
  qy1: () => [
    land.cloud([92, 84, 1.2]),
    land.waves(128, c.jade),
    beast.dragon(
      "66 36, 40 46, 42 70, 84 76, 92 104, 56 116, 24 100, 10 116",
      14,
      c.black,
      [72, 34, 1.3, -6],
    ),
    land.cloud([30, 122]),
  ],
  // 襄铃: a fox girl dancing with bells.
  xl1: () => [
    land.ground(124, c.leaf),
    at([52, 98, 1, -40], shape(p.fan(0, 0, 4, 56, 15, 130), [c.white, c.orange, c.orange])),
    figure([62, 42, 1.05], {
      ...cast.xl1,
      stance: "sweep",
      near: "-20 26, -30 14",
      far: "raise",
      lean: 8,
    }),
    line("M92 40Q104 36 104 56M92 40 96 22", c.red, 0.9),
    thing.bell([104, 62, 1.4]),
    thing.bell([96, 20, 1.3]),
  ],
  // 红玉: a sword dance in red.
  hy1: () => [
    land.disc(62, 60, 44),
    figure([66, 42, 1.1], {
      ...cast.hy1,
      stance: "sweep",
      near: "trail",
      far: "raise",
      lean: -10,
      behind: [thing.sword([25, -4, 0.5, 40]), thing.sword([-36, 26, 0.5, -8])],
    }),
    plant.maple("104 92, 96 118, 16 112", 6),
  ],
  // 欧阳少恭: at the zither.
  oysg1: () => [
    land.disc(56, 62, 38, wash(c.ochre)),
    plant.pine([112, 96, -1.5]),
    land.rock([58, 116, 1.7], land.RUST),
    figure([48, 44, 1.2], {
      ...cast.oysg1,
      stance: "sit",
      near: "lap",
      far: "16 32, 30 41",
      nod: 12,
      held: thing.zither([20, 47, 0.95, -4], c.black),
    }),
  ],
  // 尹千觞: a thousand cups.
  yqs1: () => [
    built.banner([108, 72, -1.2], c.red),
    land.ground(108, c.ochre),
    shape("M10 76h20v5C46 90 40 112 32 118H8C0 112-6 90 10 81z", wash(c.brown)),
    shape("M16 90l9 9-9 9-9-9z", c.red),
    figure([52, 46, 1.15], {
      ...cast.yqs1,
      stance: "lounge",
      near: "hang",
      far: "raise",
      lean: -16,
      nod: -14,
      held: thing.gourd([25, -8, 1.1, -105]),
    }),
  ],
  // 百里屠苏: a hundred miles through the snow.
  blts1: () => [
    land.hills(76, c.slate),
    land.ground(128, c.white),
    figure([66, 34, 1.15], {
      ...cast.blts1,
      stance: "stride",
      near: "-14 30, 2 36",
      lean: 6,
      worn: hat(),
      behind: [
        cape(c.black),
        thing.sword([-20, 8, 0.8, 146], c.wine),
        thing.ribbon("0 11 5, -20 14 6, -34 24 5, -50 20 0", c.red),
      ],
    }),
    land.specks(c.white),
  ],
  // 陵越: riding his sword over the peaks.
  ly1: () => [
    land.peak(100, 84, 60, 76, land.SNOW),
    land.cloud([26, 126, 1.3]),
    land.cloud([96, 50, -0.8]),
    thing.sword([22, 123, 1.15, 80], c.sky),
    figure([64, 26, 0.92], { ...cast.ly1, stance: "sweep", near: "trail", far: "reach", lean: 6 }),
  ],
} satisfies Scenes;
