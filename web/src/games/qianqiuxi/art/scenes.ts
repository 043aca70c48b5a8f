import type { Season } from "../faces";
import * as beast from "./kit/beasts";
import * as bird from "./kit/birds";
import * as building from "./kit/buildings";
import { c } from "./kit/colours";
import * as land from "./kit/land";
import { type Art, fill, type Paint, type Scenes } from "./kit/marks";
import { box, chance } from "./kit/paths";
import * as plant from "./kit/plants";
import people1 from "./pack1/people";
import places1 from "./pack1/places";
import rares1 from "./pack1/rares";
import things1 from "./pack1/things";
import people2 from "./pack2/people";
import places2 from "./pack2/places";
import rares2 from "./pack2/rares";
import things2 from "./pack2/things";
import people3 from "./pack3/people";
import places3 from "./pack3/places";
import rares3 from "./pack3/rares";
import things3 from "./pack3/things";

const byId = (...all: Scenes[]) => new Map(all.flatMap((scenes) => Object.entries(scenes)));

export const cards = byId(
  people1,
  places1,
  things1,
  people2,
  places2,
  things2,
  people3,
  places3,
  things3,
);
export const rares = byId(rares1, rares2, rares3);

const SEASONS = {
  spring: { ground: ["#cfe4bd", "#f4f3d8"], tree: c.pink, rock: land.GREEN },
  summer: { ground: ["#f6cdb8", "#fcefd9"], tree: c.jade, rock: land.GREEN },
  autumn: { ground: ["#edd08c", "#f9edcb"], tree: c.red, rock: land.RUST },
  winter: { ground: ["#b9cde0", "#eef1ef"], tree: c.white, rock: land.SNOW },
};

const SKIES: ((x: number) => Art)[] = [
  (x) => land.disc(x, 30, 13, c.red),
  (x) => [land.sky(c.indigo, 160), land.crescent([x, 28]), land.specks(c.white, 20)],
  (x) => [land.sky(c.orange), land.birds(`${x} 24, ${x - 14} 34, ${x + 10} 40`)],
  (x) => [land.sky(c.violet, 150), land.disc(x, 36, 20)],
  (x) => [land.sky(c.azure), land.cloud([x, 30])],
];

const DISTANCES: ((x: number, rock: Paint) => Art)[] = [
  (x, rock) => land.peak(x, 34, 84, 84, rock),
  (x, rock) => [land.peak(x - 30, 50, 50, 70, rock), land.peak(x + 26, 62, 56, 60, rock)],
  () => [land.hills(78, c.jade), land.hills(96, c.pine)],
  () => [land.hills(72, c.sky), land.water(90)],
];

const SUBJECTS: ((x: number, colour: string) => Art)[] = [
  (x, colour) => plant.tree([x, 126, 1.6], colour),
  (x) => plant.pine([x, 126, 1.2]),
  (x) => plant.bamboo([x, 126]),
  (x) => building.tower([x, 122], 3),
  (x) => building.hall([x, 122, 1.2]),
  (x) => building.hut([x, 122, 1.5]),
  (x) => building.house([x, 122, 1.4]),
  (x) => building.bridge([x, 120]),
  (x) => bird.crane([x, 88]),
  (x) => beast.deer([x, 98], c.ochre),
  (x) => beast.fox([x, 104]),
];

/** For a card from a host's own pack. Its id chooses the sky, the distance and the subject. */
function landscape(id: string, season: Season): Art {
  const { tree, rock } = SEASONS[season];
  const seed = [...id].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 9973, 0);
  const roll = (salt: number, sides: number) => Math.floor(chance(seed + salt / 7) * sides);
  const one = <Part>(salt: number, parts: Part[]) => parts[roll(salt, parts.length)];
  return [
    one(1, SKIES)?.(50 + roll(2, 46)),
    one(3, DISTANCES)?.(36 + roll(4, 50), rock),
    land.ground(118, season === "winter" ? c.white : c.sand),
    one(5, SUBJECTS)?.(48 + roll(6, 24), tree),
  ];
}

/** Everything on a face's sheet, and the colour of its outlines. */
export function scene(id: string, base: string, season: Season): { art: Art; outline: string } {
  const rare = rares.get(id);
  if (rare) return { art: rare(), outline: c.gold };
  const subject = cards.get(base)?.() ?? landscape(base, season);
  return { art: [fill(box(0, 0, 120, 160), SEASONS[season].ground), subject], outline: c.ink };
}
