import { cast } from "../cast";
import * as bird from "../kit/birds";
import { c, wash } from "../kit/colours";
import { armour, cape, figure } from "../kit/figure";
import * as frame from "../kit/frames";
import * as land from "../kit/land";
import { fill, line, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 姬轩辕: the archer king.
  jxy3: () => [
    land.cloud([96, 26, 0.9]),
    land.cloud([92, 84, -0.8]),
    land.hills(100, c.jade),
    land.ground(132, c.leaf),
    figure([52, 42, 1.1], {
      ...cast.jxy3,
      stance: "stride",
      near: "-22 14, -2 14",
      far: "20 15, 36 14",
      lean: -8,
      behind: cape(c.wine),
      held: [
        line("M24-24Q26-18 32-12Q42 14 32 40Q26 46 24 52", c.brown, 2.2),
        line("M24-24-2 14 24 52M-2 14H54l-4-2v4l4-2"),
      ],
    }),
  ],
  // 刘兄: writing his tales.
  lx3: () => [
    shape(p.oval(72, 52, 36), c.white),
    plant.bamboo([88, 100, 0.7], c.jade),
    figure([38, 54, 1.25], {
      ...cast.lx3,
      stance: "sit",
      near: "lap",
      far: "20 26, 30 24",
      lean: 12,
      nod: 10,
      behind: thing.brush([31, 22, 1, 170]),
    }),
    shape("M48 112H118v5h-6v24h-4V117H58v24H54V117H48z", c.wine),
    shape("M62 111l5-6H96l-2 6zM100 111v-10h15v10zM100 106h15", c.white),
  ],
  // 岑缨: a painter with a red tassel in her hair.
  cy3: () => [
    frame.opening([60, 60, 1.2], "begonia", c.white),
    plant.bamboo([106, 140], c.jade),
    figure([70, 52, -2.2], {
      ...cast.cy3,
      near: "lift",
      nod: -4,
      worn: [shape(p.blossom(-6, -5, 3.6), c.red), thing.tassel([-12, -2, 0.7, 6])],
      held: thing.brush([13, 15, 0.8, 28]),
    }),
    bird.butterfly([20, 56, 0.8, -20], c.orange),
  ],
  // 嫘祖: drawing silk under the mulberry.
  lz3: () => [
    land.hills(84, c.jade),
    plant.bough("124 30 4, 100 16 3, 66 10 0"),
    plant.leaves(12, [98, 16, 24, 10], 15, c.pine),
    land.ground(130, c.leaf),
    figure([44, 40, 1.15], { ...cast.lz3, near: "fold", far: "raise" }),
    shape(p.stroke("73 36 3, 94 52 12, 88 80 9, 100 108 14"), c.white),
    shape(p.dots("88 108, 98 106, 108 108", 5, 4), c.white),
    shape("M80 110H116Q114 132 98 132T80 110z", wash(c.ochre)),
  ],
  // 司危: keeping watch from a height.
  sw3: () => [
    land.sky(c.rose, 70),
    land.asterism("84 16, 106 28, 94 48", c.white),
    land.hills(108, c.violet),
    land.rock([46, 112, 1.5], land.DUSK),
    figure([40, 46, 1.08], {
      ...cast.sw3,
      stance: "lounge",
      near: "-16 36, -20 58",
      far: "18 30, 30 33",
      nod: -16,
      lean: -4,
    }),
  ],
  // 北洛: under the star of the north gate.
  bl3: () => [
    land.sky(c.ochre, 90),
    land.hills(96, c.ochre),
    land.birds("98 80, 108 90"),
    land.stars("94 40", 13, c.white),
    figure([54, 52, 1.7], {
      ...cast.bl3,
      stance: "stride",
      near: "-12 34, 10 24",
      behind: thing.sword([14, 24, 0.62, -68]),
      nod: -6,
    }),
  ],
  // 缙云: a warrior under red clouds.
  jy3: () => [
    land.cloud([84, 62, 1.8], wash(c.red)),
    land.cloud([24, 92, -1.3], wash(c.red)),
    land.ground(130, c.brown),
    figure([60, 34, -1.08], {
      ...cast.jy3,
      stance: "stride",
      near: "-18 30, -9 40",
      far: "14 30, 24 28",
      behind: [cape(c.white), thing.halberd([24, 28, -0.95], c.jade)],
      held: armour(c.gold),
    }),
  ],
  // 巫炤: a shaman calling fire.
  wz3: () => [
    line(p.oval(60, 56, 36) + p.rays(60, 56, 24, 38, 46), c.wine, 1.2),
    figure([60, 42, 1.15], {
      ...cast.wz3,
      far: "raise",
      near: "trail",
      nod: -10,
      worn: fill(p.fan(-2, -7, 5, 17, 3, 120), [c.white, c.pine]),
    }),
    land.flame([90, 32, 0.45], [c.pine, c.jade], c.celadon),
    land.flame([18, 68, 0.4], [c.pine, c.jade], c.celadon),
  ],
  // 玄戈&霓商: a pair under a rainbow.
  xgns3: () => [
    [c.rose, c.yellow, c.jade].map((colour, i) => line(p.oval(60, 76, 58 - i * 5), colour, 5, 0.6)),
    figure([38, 46, 1.02], {
      ...cast.xuange,
      near: "fold",
      behind: thing.halberd([-18, 40, -0.8], c.black),
    }),
    figure([82, 54, -0.95], { ...cast.nishang, stance: "sweep", near: "lift", nod: -8 }),
    land.cloud([60, 144, 2]),
  ],
  // 云无月: clouds, and no moon.
  ywy3: () => [
    land.sky(c.indigo, 130),
    line(p.oval(70, 50, 36), c.white, 1.2),
    figure([70, 52, 2.1], { ...cast.ywy3, near: "hang", nod: 14 }),
    land.cloud([34, 112, 1.7]),
    land.cloud([96, 126, -1.6], c.lilac),
  ],
} satisfies Scenes;
