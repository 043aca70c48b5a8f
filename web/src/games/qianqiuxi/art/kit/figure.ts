// A person in profile, facing right: head at the origin, waist at y = 40, feet at y = 100.

import { c, deep, pale, wash } from "./colours";
import { type Art, at, fill, hatch, line, type Place, shape } from "./marks";
import { dots, numbers, oval, stroke, strokes } from "./paths";

const FACE =
  "M-4-6C-1-9 4-8 5.2-4.5Q5.8-2.5 5.6-1.2L7 2.2Q6.7 2.9 5.8 3.1L6 4.3 5.4 4.8 5.6 5.5Q5 6 5.1 6.8Q4.8 8.4 1.6 7.6L2.4 17H-3.8L-3.4 5z";
const HAIRLINE =
  "M5.6-4.4C6-10-2-11.5-6-7.5C-9.4-4-8 2-4 5.6Q-2.6 3-2.6 0L-1.4-.6-.6 2.6Q.2-3.4 5.6-4.4z";
const KNOT = oval(-2.5, -11.5, 3.2, 3.6);
const FALL = "M-6-6C-12 4-10 20-20 44Q-10 42-6 30L0 4z";

const HAIR = {
  knot: KNOT,
  half: KNOT + FALL,
  loose: FALL,
  tail: strokes("-3 -8 4, -9 -13 5, -15 -6 6, -19 8 5, -30 18 0", "-13 -8 2, -22 0 2, -31 2 0"),
  wind: strokes("-3 -4 9, -14 4 10, -27 4 7, -42 14 0", "-5 2 4, -16 13 4, -32 17 0"),
  buns: dots("-7 -8, 2 -11", 4),
  loops:
    strokes("-2 -8 3, -11 -15 2.5, -8 -22 3, -3 -17 2, -2 -8 2") +
    strokes("-1 -8 3, 0 -20 2.5, 6 -21 3, 5 -14 2, 0 -8 2"),
  coil: "M3-8C8-18-2-23-7-19C-14-19-15-9-7-5z",
  low: oval(-9, 2, 5, 5.5) + stroke("-10 5 3, -12 16 4, -15 32 0"),
  wild: "M5-7 4-14 0-10-4-16-6-10-13-12-10-6-17-3-10 0-14 7-4 5z",
  cap: `M4-7V-15Q-2-19-7-14L-8-4z${strokes("-7 -6 1, -14 0 3, -18 12 0", "-7 -6 1, -16 -5 3, -25 2 0")}`,
};

/** The cloth, its folds, and any trousered legs that show beneath it. */
const STANCES = {
  stand: [
    "M-8 40C-12 62-12 84-26 100Q-4 106 19 100C11 84 12 60 7 40z",
    "M-4 46Q-5 80-15 101M1 46Q2 80-2 102M5 50Q6 84 11 101",
  ],
  sweep: [
    "M-8 40C-14 60-26 78-52 86Q-42 96-28 94Q-10 106 16 100C8 84 14 60 7 40z",
    "M-5 46Q-14 78-40 90M-1 46Q-4 80-24 95M4 48Q6 80-4 100",
  ],
  fly: [
    "M-8 40C-10 54-26 58-44 54Q-56 52-66 58Q-54 60-50 66Q-58 68-62 76C-30 84 16 80 7 40z",
    "M-4 46Q-10 64-46 61M0 46Q-2 72-48 70M4 50Q4 72-24 76",
  ],
  sit: [
    "M-8 40C-14 48-22 54-28 64Q0 70 34 64C35 52 18 50 7 40z",
    "M-6 48Q-10 58-18 64M0 50Q12 62 28 60M-4 58Q4 64 12 65",
  ],
  lounge: [
    "M-8 40C-18 54-12 63 0 63L54 64Q42 56 34 38Q29 30 21 36L7 42z",
    "M28 38Q26 52 14 60M31 44Q34 56 42 62M-6 52Q6 56 18 46",
  ],
  stride: [
    "M-8 40Q-14 60-28 72Q-12 80-2 72Q10 78 19 70Q14 52 7 40z",
    "M0 44-2 72M-5 46Q-9 64-18 73",
    "4 60 10, 13 78 8, 13 98 4.5",
    "-6 60 10, -11 80 8, -21 97 4.5",
  ],
  lunge: [
    "M-8 40Q-20 54-40 56Q-28 70-10 66L4 62Q16 66 26 54Q16 46 7 40z",
    "M1 44 4 62M-5 46Q-14 60-28 62",
    "6 52 11, 25 62 9, 22 86 4.5",
    "-6 56 11, -20 73 8, -38 85 4.5",
  ],
  swim: [
    stroke("0 40 15, 5 56 19, -6 76 14, -26 80 8, -38 68 3") +
      strokes("-38 69 3, -50 64 10, -60 52 0", "-38 69 3, -36 56 10, -42 42 0"),
    "M-3 50q3 4 6 0q3 4 6 0M-3 57q3 4 6 0q3 4 6 0M-5 64q3 4 6 0q3 4 6 0M-12 72q3 4 6 0q3 4 6 0",
  ],
} satisfies Record<string, string[]>;

/** Wide sleeves: the cloth, its cuff, its folds, and where the hand shows. */
const SLEEVES = {
  fold: [
    "M-7 13C-15 15-16 28-14 38C-13 54-4 66 7 66Q13 48 11 28Q2 30-3 27Q-2 18-7 13z",
    "M10 29Q12 48 6 65",
    "M-3 27-9 30M-6 34Q-6 50 0 60M2 34Q3 46 3 54",
    "13 30",
  ],
  lap: [
    "M-7 13C-16 16-17 32-15 44Q-8 60 10 58Q16 48 15 39Q4 38-3 31Q-2 18-7 13z",
    "M14 40Q15 48 9 57",
    "M-3 31-10 34M-8 39Q-4 50 3 54",
    "17 41",
  ],
  lift: [
    "M-7 13C-16 16-14 30-10 38Q-4 54 8 54Q15 36 13 19L9 17Q4 25-1 26Q-2 17-7 13z",
    "M12 19Q14 36 7 53",
    "M-1 26-7 29M-3 33Q-2 44 3 49M6 27Q7 36 5 43",
    "12.5 15.5",
  ],
  hang: [
    "M-7 13C-16 15-17 34-25 62Q-18 73-8 68Q-3 50-4 28Q-3 18-7 13z",
    "M-24 62Q-18 72-9 67",
    "M-9 26Q-11 46-17 62M-7 40Q-8 54-11 63",
  ],
  trail: [
    "M-6 12Q-20 16-34 25Q-40 42-50 52C-32 58-14 46-6 28z",
    "M-33 26Q-39 42-48 51",
    "M-12 22Q-22 40-36 49M-22 24Q-27 36-35 43",
    "-36 26",
  ],
  reach: [
    "M4 12Q16 22 29 21Q32 40 24 58C12 54 6 40 2 26z",
    "M28 22Q31 40 23 57",
    "M12 24Q13 40 20 50M21 26Q23 36 22 44",
    "31.5 22",
  ],
  raise: [
    "M4 13Q16 10 21-3L26 0Q32 22 25 42C14 40 6 32 2 24z",
    "M25 0Q31 22 24 41",
    "M13 15Q15 28 21 35M20 8Q24 18 23 28",
    "24.5 -4",
  ],
} satisfies Record<string, string[]>;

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

function arm(pose: Arm | undefined, shoulder: number, cloth: string, trim: string): Art {
  if (!pose) return;
  const hand = (point: string) => shape(dots(point, 2.7, 2), c.skin);
  const [elbow, wrist] = pose.split(",");
  if (wrist) {
    const [ex = 0, ey = 0, x = 0, y = 0] = numbers(pose);
    const cuff = (part: number) => `${x + (ex - x) * part} ${y + (ey - y) * part}`;
    return [
      shape(stroke(`${shoulder} 15 7, ${elbow} 8, ${wrist} 3.5`), cloth),
      fill(stroke(`${cuff(0.42)} 6.2, ${cuff(0.1)} 4.4`), trim),
      hand(wrist),
    ];
  }
  const [sleeve = "", cuff = "", folds = "", point] = SLEEVES[pose as keyof typeof SLEEVES];
  return [point ? hand(point) : [], shape(sleeve, wash(cloth)), line(cuff, trim, 2), hatch(folds)];
}

function head({ hair, locks = c.black, lady, worn, trim }: Figure): Art {
  return [
    shape(FACE, c.skin, "#9a6a52"),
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

export const crown = (colour = c.gold): Art => [
  line("M-10-11.5 6-13", colour, 0.9),
  shape("M-6-9-7-16-4-14-2-19 0-14 3-16 2-9.6z", colour),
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
