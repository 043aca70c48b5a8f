import { cast } from "../cast";
import * as beast from "../kit/beasts";
import * as bird from "../kit/birds";
import { c, wash } from "../kit/colours";
import { cape, figure, hat } from "../kit/figure";
import * as frame from "../kit/frames";
import * as land from "../kit/land";
import { hatch, line, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 方兰生: a scholar reading among orchids.
  fls1: () => [
    frame.opening([62, 60, 1.1], "octagon", wash(c.celadon), c.jade),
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
    frame.lattice([68, 56, 1.1], c.rose),
    figure([58, 56, 2.2], {
      ...cast.xf1,
      near: "lift",
      nod: 8,
      held: thing.roundFan([13, 16, 0.85, 22]),
    }),
    plant.peony([98, 116, 1.2]),
    bird.butterfly([102, 26, 0.9, 25], c.yellow),
  ],
  // 悭臾: a black dragon.
  qy1: () => [
    land.cloud([104, 70, 0.8]),
    land.waves(126, c.jade),
    beast.dragon(
      "58 38, 36 50, 42 70, 84 76, 92 104, 56 116, 24 100, 10 116",
      14,
      c.black,
      [62, 38, 1.3, 4],
      [
        [36, 64, -1, -40],
        [58, 76, 1, 130],
        [92, 98, 1, 40],
      ],
    ),
    land.cloud([34, 126]),
  ],
  // 襄铃: a fox girl dancing with bells.
  xl1: () => [
    land.ground(124, c.leaf),
    beast.tails([56, 98, 1.1, -18], 3, [c.white, c.orange, c.red]),
    figure([62, 42, 1.05], {
      ...cast.xl1,
      stance: "sweep",
      near: "-20 26, -30 14",
      far: "raise",
      lean: 8,
    }),
    line("M92 40Q104 36 104 56M92 40Q106 56 100 78", c.red, 0.9),
    thing.bell([104, 62, 1.4]),
    thing.bell([100, 84, 1.3]),
  ],
  // 红玉: a sword dance in red.
  hy1: () => [
    land.disc(62, 60, 42),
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
    land.hills(72, c.ochre),
    line(p.oval(84, 98, 22) + p.oval(84, 98, 32) + p.oval(84, 98, 44), c.white, 0.9),
    plant.bough("124 36 5, 102 24 3, 72 14 0"),
    plant.maple("78 16, 96 20, 110 34, 108 12", 9),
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
    plant.willow([124, 2, 1.2], c.ochre),
    land.hills(78, c.ochre),
    land.ground(108, c.ochre),
    shape("M9 70h16v3l-2 3C42 84 36 108 28 116H6C-2 108-6 84 11 76l-2-3z", wash(c.brown)),
    shape("M16 84l9 9-9 9-9-9z", c.red),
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
