import * as beast from "../kit/beasts";
import { c, wash } from "../kit/colours";
import * as frame from "../kit/frames";
import * as land from "../kit/land";
import { at, fill, hatch, line, paired, type Scenes, shape } from "../kit/marks";
import * as p from "../kit/paths";
import * as plant from "../kit/plants";
import * as thing from "../kit/things";

export default {
  // 馋鸡: a chick with its eye on a dumpling.
  cj2: () => [
    plant.bough("124 34 4, 104 22 2.5, 78 10 0"),
    plant.flowers("84 12, 100 22, 112 18, 112 36", 5, c.pink),
    land.ground(116, c.leaf),
    plant.grass([10, 122, 1.2], c.jade),
    line("M46 106v14m-6 1 6-1 6 1M62 106v14m-5 1 5-1 7 1", c.orange, 2),
    shape(p.fan(62, 40, 3, 15, 3.5, 90), c.azure),
    shape("M42 58C44 30 84 32 84 60C92 92 74 110 52 109C30 108 20 92 16 70Q32 78 42 58z", [
      c.yellow,
      c.yellow,
      c.orange,
    ]),
    shape("M82 52 97 54 85 59 94 65 82 64z", c.orange),
    shape(
      p.repeat(4, (i) => p.leaf(62, 78, 30 - i * 3, -85 - i * 16, 5)),
      [c.cream, c.gold],
    ),
    hatch(
      p.scatter(12, [72, 86, 9, 14], (x, y) => `M${p.xy(x, y)}l-1 3`),
      c.brown,
    ),
    fill(p.oval(72, 53, 2.8), c.black),
    fill(p.oval(69, 63, 4.5, 3), c.rose, 0.5),
    shape("M86 116C78 104 92 98 99 93C106 98 120 104 112 116z", c.white),
    hatch("M99 95l-7 9M99 95v10M99 95l7 9M98 88q-4-5 0-9t0-8"),
  ],
  // 露草
  lc2: () => [
    land.hills(84, c.sky),
    land.ground(128, c.jade),
    shape(
      p.strokes(
        "52 134 2, 46 90 8, 30 60 6, 12 56 0",
        "56 134 2, 66 86 9, 88 60 8, 106 70 0",
        "54 134 2, 54 70 7, 70 18 0",
        "58 134 2, 80 108 7, 106 104 0",
        "50 134 2, 34 110 6, 12 104 0",
      ),
      [c.pine, c.jade],
    ),
    plant.flowers("50 40, 76 80, 36 86", 9, c.azure, c.yellow),
    shape(
      `M105 70c16 24-16 24 0 0zM13 57c12 18-12 18 0 0z${p.oval(84, 50, 7)}`,
      [c.white, c.sky],
      c.azure,
    ),
    land.stars("89 44", 6, c.white),
  ],
  // 昭明: a sword like the sun.
  zm2: () => [
    fill(p.fan(60, 58, 16, 62, 7), c.white),
    land.disc(60, 58, 27, [c.yellow, c.orange]),
    thing.sword(
      [60, 112, 1.35],
      c.celadon,
      c.gold,
      `${p.oval(0, -8, 6)}M-5-6-14-12-5-11zM5-6 14-12 5-11z`,
    ),
    land.cloud([24, 124]),
    land.cloud([98, 128, -1]),
  ],
  // 金麒麟
  jql2: () => [
    land.disc(60, 68, 46, [c.red, c.wine]),
    at(
      [56, 82, 1.3],
      fill(
        p.strokes(
          "-22 -4 3, -31 -12 9, -28 -28 0",
          "16 -28 4, 6 -24 9, 0 -14 0",
          "12 -18 4, 3 -13 7, -6 -10 0",
        ),
        c.jade,
      ),
    ),
    beast.deer(
      [56, 82, 1.3],
      [c.yellow, c.gold],
      c.cream,
      hatch(p.scatter(20, [-2, 1, 17, 6], (x, y) => `M${p.xy(x - 2, y)}q2 3 4 0`)),
    ),
    land.cloud([56, 128, 1.6]),
  ],
  // 通天之器: an armillary.
  ttzq2: () => [
    land.disc(62, 62, 44, [c.indigo, c.azure]),
    land.stars("36 46, 90 44, 84 90, 34 82"),
    shape("M56 96h12l4 18 14 8H38l14-8z", wash(c.brown)),
    [-50, 20, 85].map((turn) => at([62, 62, 1, turn], line(p.oval(0, 0, 35, 13), c.gold, 2.2))),
    line(`${p.oval(62, 62, 36)}M44 104 82 16`, c.gold, 2.6),
    land.disc(62, 62, 7),
    land.ground(122, c.sand),
  ],
  // 兔子抱枕
  tzbz2: () => [
    frame.lattice([62, 58, 1.05], c.brown),
    shape("M10 98Q60 88 110 98Q104 110 110 124Q60 132 10 124Q16 110 10 98z", wash(c.rose)),
    plant.flowers("26 116, 48 119, 72 119, 94 116", 4, c.cream),
    beast.rabbit([58, 82, 1.9]),
    line("M30 84l12-3 3 11-12 3zM34 81l1 4M39 91l1 4", c.rose, 0.8),
    paired(60, thing.tassel([-50, 122, 0.8])),
  ],
  // 无名之剑: left in the rock.
  wmzj2: () => [
    land.hills(70, c.ochre),
    land.birds("94 34, 104 46"),
    thing.sword([56, 32, 1.3, 173], c.grey, c.brown, p.box(-7, -9, 14, 4)),
    thing.ribbon("55 22 2, 70 18 4, 80 24 3, 94 16 0", c.white),
    land.rock([64, 100, 1.2], [c.slate, c.grey, c.sand]),
    plant.reeds([16, 140, 1.2], c.brown),
    plant.reeds([100, 146, 1.1], c.brown),
  ],
  // 古剑晗光: first light on ice.
  gjhg2: () => [
    land.sky(c.indigo, 170),
    land.crescent([92, 76, 1.6], c.cream),
    land.peak(20, 104, 80, 60, land.SNOW),
    land.peak(94, 108, 80, 60, land.SNOW),
    fill(p.leaf(96, 14, 140, 215, 26), c.white, 0.35),
    thing.sword([86, 30, 1.35, 215], c.sky, c.white),
    land.stars("48 52, 104 48, 22 78", 5, c.white),
  ],
  // 华月箜篌
  hykh2: () => [
    frame.opening([64, 64, 1.2], "mirror", [c.white, c.lilac], c.violet),
    thing.harp([56, 74, 1.3]),
    thing.tassel([92, 26, 1.1], c.jade),
    land.cloud([70, 134, 1.4], c.lilac),
  ],
  // 忘川: a sabre over the river of forgetting.
  wc2: () => [
    land.hills(52, c.violet),
    land.waves(84, c.violet, c.lilac),
    land.mist(84),
    thing.sabre([92, 102, -1.15, -36], c.black),
    land.crescent([92, 40, 1.1]),
    line("M16 160V104M42 160V116M104 160V118", c.pine, 1),
    fill(
      p.each(
        "16 104, 42 116, 104 118",
        (x, y) => p.fan(x, y, 9, 12, 2.8, 280) + p.fan(x, y, 6, 19, 0.9, 170),
      ),
      c.red,
    ),
  ],
} satisfies Scenes;
