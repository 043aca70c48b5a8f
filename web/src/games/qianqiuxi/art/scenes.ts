import type { Season } from "../faces";
import { c } from "./kit/colours";
import * as land from "./kit/land";
import { type Art, fill, type Scenes } from "./kit/marks";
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

/** For a card from a host's own pack. Its id places the sun, the peaks and the tree. */
function landscape(id: string, season: Season): Art {
  const { tree, rock } = SEASONS[season];
  const seed = [...id].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 9973, 0);
  const x = (salt: number) => 30 + Math.round(chance(seed + salt) * 65);
  return [
    land.disc(x(1) + 10, 32, 12, c.red),
    land.hills(66, c.sky),
    land.peak(x(2), 34, 84, 84, rock),
    land.peak(x(3), 66, 70, 56, rock),
    land.ground(122, c.sand),
    plant.tree([x(4), 128, 1.2], tree),
  ];
}

/** Everything on a face's sheet, and the colour of its outlines. */
export function scene(id: string, base: string, season: Season): { art: Art; outline: string } {
  const rare = rares.get(id);
  if (rare) return { art: rare(), outline: c.gold };
  const subject = cards.get(base)?.() ?? landscape(base, season);
  return { art: [fill(box(0, 0, 120, 160), SEASONS[season].ground), subject], outline: c.ink };
}
