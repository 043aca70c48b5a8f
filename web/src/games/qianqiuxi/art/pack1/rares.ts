import { cast } from "../cast";
import * as beast from "../kit/beasts";
import * as bird from "../kit/birds";
import * as built from "../kit/buildings";
import { c, deep } from "../kit/colours";
import { crown, figure, hat } from "../kit/figure";
import { lacquer } from "../kit/lacquer";
import * as land from "../kit/land";
import { fill, line, type Scenes } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 天墉: in the robes of his school, before its towers.
  blts1a: () => [
    lacquer(c.indigo, 56, 46, 36, "octagon"),
    built.tower([98, 118, 0.9], 4, c.black, c.gold),
    figure([52, 40, 1.2], {
      ...cast.blts1,
      robe: c.white,
      skirt: c.slate,
      near: "fold",
      held: thing.sword([13, 30, 0.7, 8], c.red),
    }),
    land.cloud([88, 130, 1.3], c.gold),
  ],
  // 黑猫
  blts1b: () => [
    lacquer(c.red, 74, 62, 36, "begonia"),
    figure([36, 46, 1.25], {
      ...cast.blts1,
      stance: "sit",
      near: "lap",
      worn: hat(c.gold),
      nod: 8,
    }),
    beast.cat([86, 88, -1.55], c.black),
  ],
  // 浮灯
  fls1a: () => [
    lacquer(c.azure, 50, 54, 36, "petal"),
    land.water(114, deep(c.indigo), c.gold),
    figure([42, 48, 1.15], { ...cast.fls1, stance: "sit", near: "lap", far: "reach", lean: 8 }),
    plant.lotus([86, 76, 0.6], c.orange, c.cream),
    plant.lotus([98, 122, 0.7], c.orange, c.cream),
    thing.lantern([98, 14, 0.9], c.yellow),
  ],
  // 蓝鲲
  fls1b: () => [
    lacquer(c.indigo, 66, 44, 36, "mirror"),
    land.waves(120, deep(c.azure), c.gold),
    figure([68, 32, 0.85], { ...cast.fls1, stance: "sit", near: "fold", far: "raise" }),
    beast.fish([66, 98, 1.35, -8], c.azure),
  ],
  // 凤曦: a phoenix at dawn.
  fqx1a: () => [
    lacquer(c.orange, 66, 50, 36),
    bird.phoenix([90, 44, -0.85, 50]),
    figure([48, 50, 1.05], {
      ...cast.fqx1,
      skirt: c.red,
      trim: c.orange,
      stance: "sweep",
      near: "trail",
      far: "raise",
      nod: -14,
    }),
  ],
  // 绵羊
  fqx1b: () => [
    lacquer(c.jade, 58, 44, 36, "begonia"),
    land.ground(130, c.pine),
    figure([42, 38, 1.15], { ...cast.fqx1, near: "fold", far: "reach", nod: 14 }),
    beast.sheep([76, 108, 1.2]),
  ],
  // 道服
  hy1a: () => [
    lacquer(c.wine, 62, 56, 38),
    fill("M62 18a38 38 0 0 1 0 76a19 19 0 0 1 0-38a19 19 0 0 0 0-38z", c.black, 0.75),
    figure([56, 46, 1.35], {
      ...cast.hy1,
      hair: "half",
      worn: crown(),
      robe: c.white,
      skirt: c.red,
      trim: c.red,
      near: "fold",
      held: thing.whisk([12, 32]),
    }),
  ],
  // 兔子
  hy1b: () => [
    lacquer(c.violet, 62, 54, 38),
    figure([44, 50, 1.6], {
      ...cast.hy1,
      near: "fold",
      nod: 14,
      held: beast.rabbit([20, 21, -0.62]),
    }),
  ],
  // 掌门
  ly1a: () => [
    lacquer(c.azure, 60, 52, 26),
    [-66, -40, 40, 66, 14].map((turn) => thing.sword([...p.polar(60, 72, 30, turn), 0.42, turn])),
    figure([60, 50, 1.2], {
      ...cast.ly1,
      worn: crown(),
      trim: c.gold,
      stance: "sit",
      near: "trail",
      far: "reach",
    }),
    land.cloud([60, 132, 1.8], c.gold),
  ],
  // 蓬莱
  oysg1a: () => [
    lacquer(c.pine, 56, 44, 36, "mirror"),
    built.tower([100, 84, 0.6], 3, c.gold),
    figure([54, 38, 1.15], {
      ...cast.oysg1,
      hair: "wind",
      robe: c.gold,
      trim: c.wine,
      stance: "sweep",
      near: "fold",
      held: thing.zither([14, 34, 0.95, -62], c.wine),
    }),
    land.waves(122, c.pine, c.gold),
  ],
  // 水虺: the dragon while still a water snake.
  qy1a: () => [
    lacquer(c.jade, 66, 50, 36, "mirror"),
    beast.dragon("64 42, 46 54, 58 76, 86 92, 70 114, 36 106, 18 84", 10, c.black, [68, 40, 1]),
    land.waves(116, deep(c.jade), c.gold),
    plant.lotus([100, 122, 0.6]),
  ],
  // 寂桐: grown old under the paulownia.
  xf1a: () => [
    lacquer(c.brown, 60, 54, 36, "mirror"),
    figure([54, 56, 2], {
      ...cast.xf1,
      locks: c.white,
      robe: c.violet,
      trim: c.gold,
      near: "lift",
      nod: 16,
    }),
    plant.maple("102 20, 110 46, 84 10, 100 88, 104 118", 13, c.gold),
  ],
  // 泉边掬影
  xl1a: () => [
    lacquer(c.azure, 70, 44, 28),
    land.water(108, deep(c.azure), c.gold),
    fill(p.oval(90, 118, 16, 5), c.cream),
    line(p.oval(90, 118, 24, 8), c.gold),
    beast.tails([34, 104, 0.9, 0], 3, [c.white, c.orange, c.red]),
    land.rock([38, 116, 1.3], land.RUST),
    figure([42, 46, 1.1], {
      ...cast.xl1,
      stance: "sit",
      near: "lap",
      far: "reach",
      lean: 24,
      nod: 12,
    }),
  ],
  // 熊猫
  xl1b: () => [
    lacquer(c.pine, 56, 50, 36, "begonia"),
    plant.bamboo([102, 140], c.gold),
    figure([40, 44, 1.15], {
      ...cast.xl1,
      near: "fold",
      far: "raise",
      held: thing.bell([26, -10]),
    }),
    beast.panda([76, 96, 1.3]),
  ],
  // 巫咸
  yqs1a: () => [
    lacquer(c.violet, 54, 46, 36, "octagon"),
    figure([50, 42, 1.25], {
      ...cast.yqs1,
      hair: "half",
      robe: c.black,
      skirt: c.indigo,
      trim: c.gold,
      near: "hang",
      far: "reach",
      behind: line("M32 100V0", c.gold, 1.6),
    }),
    thing.mask([90, 42, 0.8], c.gold),
  ],
  // 大狗
  yqs1b: () => [
    lacquer(c.wine, 66, 54, 36, "begonia"),
    figure([34, 52, 1.1], {
      ...cast.yqs1,
      stance: "lounge",
      near: "hang",
      far: "raise",
      lean: -6,
      held: thing.gourd([25, -10, 0.8]),
    }),
    beast.dog([86, 92, -1.4]),
  ],
} satisfies Scenes;
