import { cast } from "../cast";
import * as bird from "../kit/birds";
import { c, fade, pale, wash } from "../kit/colours";
import { armour, cape, figure } from "../kit/figure";
import * as land from "../kit/land";
import { at, fill, line, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 阿阮: with the lute that shares her name.
  ar2: () => [
    plant.willow([120, 0, 1.3]),
    land.rock([56, 118, 1.5]),
    figure([50, 42, 1.25], {
      ...cast.ar2,
      stance: "sit",
      near: "lap",
      far: "20 28, 27 16",
      nod: 10,
      held: at(
        [14, 38, 1, 30],
        shape(p.box(-1.6, -38, 3.2, 30), c.brown),
        shape(p.oval(0, 0, 12), wash(c.ochre)),
        line("M-1 6V-36M1 6V-36M-4 6H4M-4-35H4M-4-32H4"),
      ),
    }),
    plant.flowers("14 118, 104 122, 24 128", 5, c.pink),
  ],
  // 沈曦: a child under a parasol at dawn.
  sx2: () => [
    land.disc(96, 104, 22, [c.orange, c.cream]),
    land.water(104),
    plant.pad([56, 128, 2.5], c.leaf),
    land.rain(c.azure),
    figure([54, 62, 1.05], {
      ...cast.sx2,
      stance: "sit",
      near: "lift",
      nod: 6,
      behind: thing.parasol([12, 16, 1.35, -6], c.red),
    }),
    plant.lotus([14, 112, 0.6]),
  ],
  // 谢衣: a maker, and the wooden bird that he has made.
  xy2: () => [
    thing.gear(70, 54, 40, pale(c.ochre)),
    figure([42, 54, 2], { ...cast.xy2, near: "hang", far: "reach", nod: 4 }),
    bird.songbird([100, 84, -1.25], c.ochre, c.cream),
  ],
  // 禺期: the smith.
  yq2: () => [
    land.flame([96, 112, 1.3]),
    land.ground(122, c.brown),
    shape("M72 98h44l-8 9v8l6 9H78l6-9v-8z", c.black),
    line("M70 96h40", c.cream, 3),
    figure([44, 46, 0.98], {
      ...cast.yq2,
      stance: "lunge",
      near: "2 34, 24 42",
      far: "20 6, 16 -12",
      lean: 8,
      behind: at(
        [16, -12, 1, -35],
        line("M0 6V-18", c.brown, 2.2),
        shape(p.box(-9, -26, 18, 10), c.slate),
      ),
    }),
    land.stars("74 78, 108 44, 84 58", 4, c.red),
  ],
  // 乐无异: running with a kite.
  ywy2: () => [
    land.ground(128, c.leaf),
    line("M58 66Q76 70 88 52"),
    line("M86 62q-4 14 6 22t4 22M92 62q14 10 14 32", c.red, 1.2),
    bird.hawk([88, 52, 0.52, 20], c.red, c.black),
    figure([40, 50, 0.95], {
      ...cast.ywy2,
      stance: "lunge",
      near: "-20 28, -30 38",
      far: "14 28, 19 16",
      nod: -18,
      lean: 4,
    }),
  ],
  // 清和真人: an old master at his tea.
  qhzr2: () => [
    land.hills(70, c.jade),
    plant.pine([112, 122, -1.9]),
    bird.crane([52, 22, 0.6, -10]),
    land.ground(118, c.sand),
    figure([72, 50, -1.2], {
      ...cast.qhzr2,
      stance: "sit",
      near: "fold",
      held: thing.whisk([12, 32]),
    }),
    shape(
      "M12 122c-7-13 21-13 14 0zM26 117l6-4-4 8zM16 112q3-4 6 0zM11 115c-6-2-6 6 0 5v-1c-4 0-4-4 0-3z",
      c.wine,
    ),
  ],
  // 闻人羽: plume and spear.
  wry2: () => [
    land.hills(84, c.red),

    land.ground(126, c.ochre),
    figure([54, 42, 1.05], {
      ...cast.wry2,
      stance: "lunge",
      near: "-18 30, -6 40",
      far: "16 28, 22 22",
      lean: 8,
      worn: fill(p.stroke("0 -9 1, 2 -22 3, -8 -31 4, -20 -28 0"), c.red),
      held: [armour(c.grey), thing.spear([4, 34, 0.95, 48])],
    }),
  ],
  // 华月: aloft before the moon.
  hy2: () => [
    land.sky(c.slate),
    land.disc(68, 54, 40, [c.cream, c.white]),
    figure([72, 42, 1.05], {
      ...cast.hy2,
      stance: "fly",
      near: "trail",
      far: "raise",
      lean: 14,
      nod: -14,
      behind: thing.ribbon("30 40 0, 20 70 5, -10 88 3, -36 86 6, -58 96 0", c.jade),
    }),
    land.cloud([92, 134]),
  ],
  // 沈夜: one lamp in a long night.
  sy2: () => [
    land.sky(c.indigo, 110),
    land.ground(126, c.white),
    land.crescent([94, 26, 1.3]),
    land.disc(56, 48, 26, fade(c.sky)),
    figure([60, 36, -1.25], {
      ...cast.sy2,
      near: "hang",
      far: "reach",
      behind: cape(c.black),
      held: thing.lantern([32, 23, 0.9], [c.cream, c.yellow]),
    }),
    land.specks(c.white, 20),
  ],
  // 夏夷则: a swordsman under plum blossom.
  xyz2: () => [
    land.peak(30, 60, 90, 90, land.SNOW),
    land.sky(c.azure, 90),
    plant.bough("124 50 5, 102 34 4, 90 16 2.5, 64 8 0", "104 36 3, 100 58 2, 106 78 0"),
    plant.flowers("90 16, 74 10, 104 32, 98 52, 106 70, 114 44, 102 14", 5.5, c.red, c.cream),
    figure([48, 48, 1.6], {
      ...cast.xyz2,
      near: "fold",
      nod: -8,
      held: thing.sword([19, 16, 0.7, 196], c.indigo),
    }),
    land.specks(c.white, 24),
  ],
} satisfies Scenes;
