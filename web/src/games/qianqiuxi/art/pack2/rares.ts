import { cast } from "../cast";
import * as beast from "../kit/beasts";
import * as bird from "../kit/birds";
import * as built from "../kit/buildings";
import { c, deep } from "../kit/colours";
import { armour, cape, crown, figure, pins } from "../kit/figure";
import { lacquer } from "../kit/lacquer";
import * as land from "../kit/land";
import { fill, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 神女
  ar2a: () => [
    lacquer(c.jade, 76, 44, 36, "petal"),

    figure([70, 42, 1.1], {
      ...cast.ar2,
      hair: "loops",
      stance: "fly",
      near: "trail",
      far: "raise",
      lean: 10,
      behind: thing.ribbon("34 0 0, 36 50 5, 10 84 3, -24 86 6, -54 98 0", c.gold),
    }),
  ],
  // 山鬼: riding a red leopard.
  ar2b: () => [
    lacquer(c.pine, 54, 42, 36, "mirror"),
    plant.willow([122, 0], c.gold),
    beast.guardian([60, 102, 1.25], c.red),
    fill(
      p.scatter(10, [52, 102, 20, 6], (x, y) => p.oval(x, y, 1.4)),
      c.black,
    ),
    figure([48, 38, 0.88], {
      ...cast.ar2,
      hair: "wind",
      stance: "sit",
      near: "lift",
      worn: plant.flowers("-6 -5, -3 -8, 2 -8", 2.6, c.pink),
    }),
  ],
  // 魔化
  hy2a: () => [
    lacquer(c.wine, 60, 48, 36, "petal"),
    land.flame([56, 150, 2.2], [c.violet, c.black], c.rose),
    figure([46, 46, 1.2], {
      ...cast.hy2,
      hair: "wind",
      locks: c.white,
      robe: c.black,
      trim: c.rose,
      stance: "sweep",
      near: "trail",
      far: "reach",
    }),
    thing.harp([92, 82, -0.75], c.black),
  ],
  // 温留: with the great beast.
  qhzr2a: () => [
    lacquer(c.indigo, 66, 46),
    beast.guardian([62, 76, 1.4], c.white, c.sky),
    figure([34, 76, 0.85], { ...cast.qhzr2, stance: "sit", near: "fold", far: "raise", nod: -10 }),
  ],
  // 魔化
  sx2a: () => [
    lacquer(c.violet, 60, 52, 26),
    paired(
      60,
      shape("M0 84C-10 40-54 30-54 56Q-52 80-26 86C-54 100-36 132-16 114z", [c.black, c.rose]),
      fill(p.dots("-40 58, -28 106", 4.5), c.gold),
    ),
    figure([60, 54, 1.15], {
      ...cast.sx2,
      locks: c.white,
      robe: c.wine,
      skirt: c.black,
      stance: "sit",
      near: "fold",
      nod: 14,
      held: beast.rabbit([14, 26, 0.5]),
    }),
  ],
  // 紫微: under the stars of the pole.
  sy2a: () => [
    lacquer(c.violet, 54, 56, 34),
    land.asterism("60 10, 76 12, 86 20, 96 30, 112 30, 114 48, 98 46, 96 30"),
    figure([52, 56, 1.9], {
      ...cast.sy2,
      robe: c.violet,
      near: "hang",
      far: "reach",
      behind: cape(c.black),
    }),
    land.stars("106 82", 11),
  ],
  // 闺秀
  wry2a: () => [
    lacquer(c.rose, 60, 54, 36, "begonia"),
    figure([66, 54, -2], {
      ...cast.wry2,
      hair: "coil",
      worn: pins(c.red),
      near: "lift",
      nod: 10,
      held: thing.roundFan([13, 16, 0.85, 20], c.red),
    }),
    plant.peony([20, 118], c.red),
  ],
  // 天罡
  wry2b: () => [
    lacquer(c.indigo, 58, 44, 36, "octagon"),
    built.banner([88, 84, 1], c.red),
    land.asterism("8 62, 18 74, 14 90, 24 104"),
    figure([56, 38, 1.15], {
      ...cast.wry2,
      stance: "stride",
      near: "-18 30, -9 40",
      far: "16 30, 28 28",
      worn: crown(),
      behind: [cape(c.red), thing.spear([28, 28, 0.8])],
      held: armour(c.gold),
    }),
  ],
  // 初七: masked, under a seventh-night moon.
  xy2a: () => [
    lacquer(c.slate, 62, 54, 36, "octagon"),
    land.crescent([100, 20, 1.1], c.cream),
    figure([54, 46, 1.1], {
      ...cast.xy2,
      robe: c.black,
      trim: c.jade,
      stance: "lunge",
      near: "-2 32, 18 34",
      far: "16 24, 22 31",
      lean: 14,
      worn: [
        shape("M-4 0 7.6 1.4 5 16-5 9z", c.black),
        thing.ribbon("-4 4 3, -18 8 5, -30 2 4, -44 8 0", c.jade),
      ],
      held: thing.sabre([20, 32, 0.7, 16], c.white),
    }),
  ],
  // 太华
  xyz2a: () => [
    lacquer(c.azure, 58, 42, 36, "octagon"),
    land.peak(100, 62, 60, 90, land.SNOW),
    figure([56, 38, 1.1], {
      ...cast.xyz2,
      worn: crown(),
      skirt: c.sky,
      stance: "sweep",
      near: "trail",
      far: "raise",
      behind: thing.sword([25, -4, 0.5, 55], c.sky),
    }),
    bird.crane([92, 120, -0.8]),
  ],
  // 鲛人
  xyz2b: () => [
    lacquer(c.jade, 72, 42, 36, "mirror"),
    land.waves(126, deep(c.azure), c.gold),
    figure([72, 36, 1.1], {
      ...cast.xyz2,
      hair: "wind",
      robe: c.celadon,
      skirt: c.azure,
      stance: "swim",
      near: "-18 28, -30 36",
      far: "16 28, 26 18",
      worn: shape(p.leaf(-1, 1, 11, -50) + p.leaf(-1, 1, 10, -85), c.sky),
    }),
    land.disc(102, 48, 5),
    line(p.dots("104 78, 110 92, 100 104", 2.2), c.cream),
  ],
  // 无名: the smith becomes his sword.
  yq2a: () => [
    lacquer(c.red, 60, 46, 36, "petal"),
    land.flame([92, 128, 1.5]),
    thing.sword([92, 104, 1.1], c.cream),
    figure([46, 42, 1.1], {
      ...cast.yq2,
      locks: c.white,
      robe: c.black,
      stance: "sweep",
      near: "trail",
      far: "reach",
    }),
    land.flame([24, 156, -0.8]),
  ],
  // 捐毒: dressed for the desert.
  ywy2a: () => [
    lacquer(c.orange, 60, 48, 36, "petal"),
    land.ground(118, c.ochre),
    figure([58, 42, 1.25], {
      ...cast.ywy2,
      robe: c.white,
      skirt: c.azure,
      stance: "stride",
      near: "-18 30, -9 40",
      far: "16 30, 26 24",
      behind: [cape(c.red), thing.sabre([26, 24, 0.6, 4], c.white)],
      worn: [
        shape("M6-4C10-18-12-20-10-4L-16 14-4 2z", c.white),
        fill(p.leaf(3, -9, 13, 10) + p.oval(3, -8, 2), c.red),
      ],
    }),
  ],
  // 偃师: on wings of his own making.
  ywy2b: () => [
    lacquer(c.azure, 62, 46, 36, "octagon"),
    thing.gear(98, 112, 18, c.gold),
    thing.gear(20, 116, 13, c.gold),
    paired(
      60,
      shape(
        p.repeat(6, (i) => p.leaf(6, 66, 56 - i * 4, 50 + i * 14, 7)),
        [c.cream, c.ochre],
      ),
    ),
    figure([60, 42, 1.05], {
      ...cast.ywy2,
      stance: "stride",
      near: "-16 30, 2 32",
      far: "16 28, 26 16",
      held: thing.gear(28, 9, 6, c.red),
    }),
  ],
} satisfies Scenes;
