// A person in profile, facing right: head at the origin, waist at y = 40, feet at y = 100.

import { c, deep, pale, wash } from "./colours";
import { type Art, at, fill, hatch, line, type Place, shape } from "./marks";
import { blossom, dots, each, numbers, oval, stroke, strokes } from "./paths";
import { HAIR, SLEEVES, SPRIGS, STANCES } from "./poses";

const FACE =
  "M-4-6C-1-9 4-8 5.2-4.5Q5.8-2.5 5.6-1.2L7 2.2Q6.7 2.9 5.8 3.1L6 4.3 5.4 4.8 5.6 5.5Q5 6 5.1 6.8Q4.8 8.4 1.6 7.6L2.4 17H-3.8L-3.4 5z";
const HAIRLINE =
  "M5.6-4.4C6-10-2-11.5-6-7.5C-9.4-4-8 2-4 5.6Q-2.6 3-2.6 0L-1.4-.6-.6 2.6Q.2-3.4 5.6-4.4z";
const HAND = "M-4-1.4Q-1-1.6.4-2.8l.8.4-.6 1.1Q3-1.4 4.6-.2Q3.6 1.6.6 1.8Q-2 1.6-4 1.4z";
const SKIN_LINE = "#9a6a52";

/** A wide sleeve, or a close one through "elbow x y, hand x y". */
type Arm = keyof typeof SLEEVES | `${string},${string}`;

export interface Figure {
  hair: keyof typeof HAIR;
  robe: string;
  trim: string;
  skirt?: string;
  locks?: string;
  lady?: boolean;
  stance?: keyof typeof STANCES;
  near?: Arm;
  far?: Arm;
  /** Degrees forward, from the waist and from the neck. */
  lean?: number;
  nod?: number;
  /** On the head, behind the body, and in front of it but under the near arm. */
  worn?: Art;
  behind?: Art;
  held?: Art;
}

const brocade = (points: string | undefined, colour: string) =>
  points
    ? fill(
        each(points, (x, y) => blossom(x, y, 1.7)),
        colour,
        0.6,
      )
    : undefined;

function arm(pose: Arm | undefined, shoulder: number, cloth: string, trim: string): Art {
  if (!pose) return;
  const hand = (x = 0, y = 0, turn = 0) => at([x, y, 1, turn], shape(HAND, c.skin, SKIN_LINE));
  const [elbow, wrist] = pose.split(",");
  if (wrist) {
    const [ex = 0, ey = 0, x = 0, y = 0] = numbers(pose);
    const cuff = (part: number) => `${x + (ex - x) * part} ${y + (ey - y) * part}`;
    return [
      shape(stroke(`${shoulder} 15 7, ${elbow} 8, ${wrist} 3.5`), cloth),
      fill(stroke(`${cuff(0.42)} 6.2, ${cuff(0.1)} 4.4`), trim),
      hand(x, y, (Math.atan2(y - ey, x - ex) * 180) / Math.PI),
    ];
  }
  const [sleeve = "", cuff = "", folds = "", point] = SLEEVES[pose as keyof typeof SLEEVES];
  return [
    point ? hand(...numbers(point)) : [],
    shape(sleeve, wash(cloth)),
    line(cuff, trim, 2),
    hatch(folds),
    brocade(SPRIGS[pose], trim),
  ];
}

function head({ hair, locks = c.black, lady, worn, trim }: Figure): Art {
  return [
    shape(FACE, c.skin, SKIN_LINE),
    shape(HAIRLINE, locks),
    line("M2.2-.2q1.1.9 2.3.4M1.7-2q1.7-.9 3.2-.1", c.ink, 0.35),
    lady ? [fill(oval(2.2, 3, 1.9), c.pink, 0.5), fill("M6 4.2 4.4 4.8 5.6 5.6z", c.red)] : [],
    worn ?? (hair === "cap" ? [] : line("M-6-8.2-.5-9.6", trim, 1.5)),
  ];
}

export function figure(place: Place, who: Figure): Art {
  const { robe, trim, skirt = robe, lean = 0, nod = 0 } = who;
  const [cloth = "", folds = "", ...legs] = STANCES[who.stance ?? "stand"] as string[];
  const bent = (y: number, turn: number, ...parts: Art[]) =>
    at([0, y, 1, turn], at([0, -y], parts));
  const boots = legs.map((leg) => `M${numbers(leg).slice(6, 8)}m-3-3h5q1 2 6 4v1h-11z`);
  return at(
    place,
    bent(40, lean, who.behind, arm(who.far, 5, deep(robe, 0.1), trim)),
    legs.length ? shape(strokes(...legs) + boots.join(""), deep(skirt, 0.55)) : [],
    shape(cloth, [skirt, pale(skirt, 0.3)]),
    hatch(folds),
    brocade(SPRIGS[who.stance ?? "stand"], trim),
    bent(
      40,
      lean,
      bent(8, nod, shape(HAIR[who.hair], who.locks ?? c.black), head(who)),
      shape("M-4.5 9.5Q-11 13-12 18L-8 42H7Q10 26 9 18Q8 13 2.6 10.5L1 15z", robe),
      line("M-4.2 10.4Q-1 18 6.5 25M3 11.4Q3.6 15 1.6 18", trim, 1.8),
      shape(`M-8.8 36H7.8L7.2 42H-8z${stroke("4 41 2, 7 54 3, 3 68 0")}`, trim),
      who.held,
      arm(who.near, -8, robe, trim),
    ),
  );
}

// Things for `worn` and `behind`.

export const hat = (colour = c.sand): Art => [
  shape("M-19-1Q-8-8-2-16Q6-10 19-7Q0-2-19-1z", colour),
  hatch("M-2-16-10-2M-2-16-2-3M-2-16 8-5"),
];

/** A cap over the topknot (冠), held by a pin. */
export const crown = (colour = c.gold): Art => [
  line("M-11-10.6 6-12.6", c.ochre, 0.9),
  shape("M-6-8.6C-10-16-5-20 1-19Q4-15 2-9.6z", colour),
  line("M-3.6-9.4Q-6-16-1-18.4M-.6-9.8Q-2-15 1.4-17", c.brown, 0.35),
];

export const pins = (flower: string): Art => [
  line("M-4-9-15-13v8M-4-8-14-8v7", c.gold, 0.6),
  shape(dots("-6 -7, -3.4 -9.2, -7.6 -4", 1.8) + dots("-15 -5, -14 -1", 0.9), flower),
];

export const beard = (colour: string) => shape("M-.6 3Q3 7 5.6 5.6Q8 14 4 22Q2 12-.6 3z", colour);

export const cape = (colour: string): Art => [
  shape("M2 10C-16 8-22 30-52 44Q-42 48-46 60Q-34 60-34 76Q-20 70-8 80z", [colour, deep(colour)]),
  hatch("M-12 22Q-22 44-40 55M-12 34Q-18 56-29 70"),
];

export const armour = (colour: string): Art => [
  shape("M-10 20H9L7.8 36H-8.8zM-8 42H7.2L12 56H-14z", colour),
  hatch("M-9 25H8M-9 30H8M-10 47H9M-12 52H10M-4 20V36M4 20V36M-4 42-6 56M3 42 5 56", c.ink),
];
