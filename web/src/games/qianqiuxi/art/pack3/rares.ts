import { cast } from "../cast";
import * as beast from "../kit/beasts";
import * as bird from "../kit/birds";
import { c } from "../kit/colours";
import { armour, cape, figure, pins } from "../kit/figure";
import { lacquer } from "../kit/lacquer";
import * as land from "../kit/land";
import { at, fill, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 冕服
  bl3a: () => [
    lacquer(c.red, 60, 52, 36),
    figure([58, 52, 1.8], {
      ...cast.bl3,
      hair: "knot",
      robe: c.black,
      skirt: c.red,
      near: "fold",
      held: shape("M12 30 14 14l2-2 2 2-2 16z", c.celadon),
      worn: [
        shape("M-6-9v-6H3v7zM-15-18 14-15v2L-15-16z", c.black),
        fill(
          p.repeat(16, (i) =>
            p.oval((i % 4) * 2.4 + (i % 4 < 2 ? -14 : 6), -14 + (i % 4) + (i >> 2) * 2.4, 0.8),
          ),
          c.red,
        ),
      ],
    }),
  ],
  // 辟邪: his true shape.
  bl3b: () => [
    lacquer(c.pine, 68, 54, 36),
    land.stars("102 18", 9),
    beast.guardian([58, 88, 1.35, -12], c.white, c.orange, true),
    land.cloud([50, 132, 1.6], c.jade),
  ],
  // 劲装
  cy3a: () => [
    lacquer(c.azure, 60, 46, 36, "begonia"),
    thing.ribbon("104 26 0, 110 66 8, 84 112 12, 30 124 8, 6 106 0", c.gold),
    figure([54, 42, 1.05], {
      ...cast.cy3,
      hair: "tail",
      skirt: c.indigo,
      stance: "lunge",
      near: "-20 26, -32 20",
      far: "18 20, 30 12",
      lean: 6,
      behind: thing.brush([32, 10, 1.6, 32]),
    }),
  ],
  // 菡萏
  cy3b: () => [
    lacquer(c.jade, 60, 46, 36, "petal"),
    line("M98 130V62M18 130V84", c.gold, 1.2),
    plant.pad([98, 58, 1, 14]),
    plant.lotus([18, 86, 0.55]),
    plant.lotus([60, 134, 2]),
    figure([58, 42, 1.1], {
      ...cast.cy3,
      robe: c.white,
      skirt: c.pink,
      stance: "sit",
      near: "lift",
      worn: pins(c.rose),
      nod: 8,
    }),
  ],
  // 绣春
  jxy3a: () => [
    lacquer(c.pine, 56, 46, 36, "begonia"),
    plant.flowers("100 18, 110 38, 86 10, 104 60, 14 92, 104 104", 7, c.pink, c.gold),
    figure([54, 42, 1.3], {
      ...cast.jxy3,
      hair: "cap",
      worn: undefined,
      robe: c.red,
      skirt: c.red,
      trim: c.gold,
      stance: "stride",
      near: "-16 30, 4 38",
      held: [
        plant.flowers("0 28, -10 60, 8 58, -2 50", 4, c.cream),
        thing.sabre([12, 37, 0.7, -112], c.black),
      ],
    }),
  ],
  // 玄鹿
  jxy3b: () => [
    lacquer(c.azure, 68, 52, 38),
    beast.deer([70, 90, 1.35], c.black),
    figure([30, 54, 0.9], { ...cast.jxy3, near: "hang", far: "reach" }),
  ],
  // 卸甲: the armour laid by.
  jy3a: () => [
    lacquer(c.slate, 52, 50, 36, "octagon"),
    line("M100 60v66", c.gold, 2),
    at(
      [100, 44, 1.2],
      shape("M-8 18Q-18 16-18 30H-9zM8 18Q18 16 17 30H8zM-7 14C-8 2 8 2 7 14l3 4H-10z", c.grey),
      armour(c.gold),
      fill(p.leaf(0, 5, 10, -20), c.red),
    ),
    figure([42, 50, 1.15], {
      ...cast.jy3,
      hair: "loose",
      robe: c.white,
      stance: "lounge",
      near: "hang",
      far: "18 30, 30 33",
      nod: 12,
    }),
    land.cloud([60, 132, 1.6], c.red),
  ],
  // 比木: between two trees that have grown together.
  lx3a: () => [
    lacquer(c.pine, 60, 68, 28),
    paired(
      60,
      fill(
        p.strokes(
          "-46 150 14, -40 112 8, -46 80 7, -28 44 5, 12 26 1",
          "-44 78 3, -54 58 2, -52 44 0",
        ),
        [c.gold, c.ochre],
      ),
    ),
    plant.foliage([62, 22, 26, 10], c.jade),
    plant.foliage([102, 38, 18, 12], c.leaf),
    plant.foliage([16, 52, 16, 8], c.leaf),
    figure([56, 62, 1], {
      ...cast.lx3,
      stance: "sit",
      near: "fold",
      far: "raise",
      nod: -12,
      behind: thing.brush([25, -6, 0.9, 20]),
    }),
  ],
  // 梦中人
  lz3a: () => [
    lacquer(c.violet, 62, 60, 30),
    land.crescent([60, 74, 5, 50], [c.cream, c.gold]),
    figure([46, 52, 1], { ...cast.lz3, stance: "lounge", near: "lift", lean: -14, nod: 18 }),
    bird.butterfly([88, 34, 1, 20], c.white),
    land.cloud([30, 128, 1.2], c.lilac),
  ],
  // 嫣然: with flowers, and the comb in her hair.
  sw3a: () => [
    lacquer(c.rose, 60, 54, 36, "mirror"),
    figure([58, 56, 2.1], {
      ...cast.sw3,
      near: "lift",
      nod: -8,
      worn: shape("M-6-8C-8-17 4-18 3-9z", c.celadon),
      held: [
        line("M13 16 19-4", c.gold, 0.7),
        plant.flowers("19 -4, 15 4, 21 5", 3.6, c.white, c.rose),
      ],
    }),
  ],
  // 吞恨
  wz3a: () => [
    lacquer(c.red, 60, 46, 36, "petal"),
    land.flame([18, 130, 1.2], [c.red, c.black], c.red),
    land.flame([102, 130, -1.3], [c.red, c.black], c.red),
    figure([60, 44, 1.3], {
      ...cast.wz3,
      hair: "wind",
      locks: c.white,
      robe: c.black,
      trim: c.red,
      near: "fold",
      nod: 14,
      held: thing.mask([22, 22, 0.5, 14], c.gold),
    }),
    plant.lotus([60, 142, 1.2], c.black, c.wine),
  ],
  // 流光: the pair under falling stars.
  xgns3a: () => [
    lacquer(c.indigo, 60, 56, 36),
    fill(p.strokes("120 4 0, 92 22 3", "88 0 0, 66 12 2.4", "122 34 0, 106 44 2.4"), c.cream),
    land.stars("92 22, 66 12, 106 44", 5),
    figure([46, 48, 1.35], { ...cast.xuange, robe: c.white, near: "hang" }),
    figure([76, 60, -1.25], { ...cast.nishang, robe: c.rose, near: "fold", lean: 4, nod: 10 }),
  ],
  // 华裳
  ywy3a: () => [
    lacquer(c.wine, 66, 42, 36, "mirror"),
    figure([68, 36, 1.15], {
      ...cast.ywy3,
      hair: "coil",
      robe: c.violet,
      skirt: c.white,
      trim: c.gold,
      stance: "sweep",
      near: "trail",
      far: "reach",
      behind: cape(c.gold),
    }),
    plant.flowers("38 84, 52 76, 92 78, 44 128, 62 116, 70 134", 4.5, c.gold),
  ],
  // 魇魅: the eater of nightmares.
  ywy3b: () => [
    lacquer(c.violet, 64, 50, 36, "petal"),
    fill(
      p.strokes(
        "60 110 20, 20 96 14, 16 66 8, 28 48 0",
        "60 116 20, 100 104 14, 108 76 8, 98 58 0",
      ),
      [c.lilac, c.black],
    ),
    figure([64, 54, 1.7], {
      ...cast.ywy3,
      robe: c.black,
      trim: c.lilac,
      locks: c.white,
      near: "lift",
      worn: [
        at([-2, -8, 0.7], fill(beast.ANTLER, c.black)),
        at([2, -8, -0.6], fill(beast.ANTLER, c.black)),
      ],
    }),
    land.cloud([56, 134, 1.8], c.violet),
  ],
} satisfies Scenes;
