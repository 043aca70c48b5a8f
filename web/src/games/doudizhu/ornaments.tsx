// The court cards are a scholar, an empress and an emperor. The jokers are the sun and the moon.

import type { ComponentType } from "preact";

export const RED = "#bd2b1a";
export const BLACK = "#211b18";
export const GOLD = "#c99a3f";
const SKIN = "#f8e2c2";
const IVORY = "#fcf7ea";

type Ornament = ComponentType<{ robe: string }>;

function Line({ d, colour, width = 1.2 }: { d: string; colour: string; width?: number }) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} stroke-linecap="round" />;
}

/** A figure's niche, robe and face, with the origin between the eyes. */
const Bust: Ornament = ({ robe }) => (
  <>
    <path d="M-27 62v-86a27 27 0 0 1 54 0v86z" fill="#f1e3c0" stroke={GOLD} />
    <path d="M-27 62V36q3-12 20-17H7q17 5 20 17v26z" fill={robe} />
    <path d="M-5 10h10v10l-5 9-5-9z" fill="#ebcba0" />
    <Line d="M-7 19 0 31M7 19-9 47" colour={IVORY} width={3} />
    <Line
      d="M-11 21-3 34m14-13L-5 47M-22 35q4 12 2 26M22 35q-4 12-2 26"
      colour={GOLD}
      width={1.8}
    />
    <path d="M-20 47h40v6h-40z" fill={GOLD} />
    <circle cy="50" r="4.5" fill="#4f8f76" stroke={IVORY} />
    <path d="M-12-10h24V2C12 11 5 16 0 16S-12 11-12 2z" fill={SKIN} />
    <Line d="M-8.5 0q3 2 5.5.5M8.5 0q-3 2-5.5.5M-9-4.5l6 .5m12-.5L3-4" colour={BLACK} />
    <Line d="M-2 10q2 1.4 4 0" colour={RED} width={1.7} />
  </>
);

const AT_EYES = "translate(69 75) scale(.95)";

const Scholar: Ornament = ({ robe }) => (
  <g transform={AT_EYES}>
    <Bust robe={robe} />
    <path
      d="M-13 0v-14q0-6 5-7v-5q8-9 16 0v5q5 1 5 7V0l-2-8h-22zM-12-15q-14-9-14-1t14 3M12-15q14-9 14-1t-14 3"
      fill={BLACK}
    />
    <Line d="M-12-10h24" colour={GOLD} width={2} />
    <circle cy="-16" r="2.8" fill="#6db195" />
  </g>
);

const Empress: Ornament = ({ robe }) => (
  <g transform={AT_EYES}>
    <Bust robe={robe} />
    <Line d="m-22-25 14 8m30-8L8-17M-21-24v17m42-17v17" colour={GOLD} width={1.6} />
    <path
      d="M-12 8c-8-8-7-24 4-27-8-19 24-19 16 0 11 3 12 19 4 27C13-2 8-8 0-10-8-8-13-2-12 8"
      fill={BLACK}
    />
    <path d="m0-29 4 7 7-3-3 10H-8l-3-10 7 3z" fill={GOLD} />
    <Line d="M0-19v0M-21-6v0M21-6v0M-13 12v0M13 12v0" colour={RED} width={4.4} />
    <Line d="M-7 6v0M7 6v0" colour="#efab98" width={4.6} />
  </g>
);

const Emperor: Ornament = ({ robe }) => (
  <g transform={AT_EYES}>
    <Bust robe={robe} />
    <path
      d="M-13 2v-13l4-3v-13H9v13l4 3V2l-2-10h-22zM-23-32h46l-2 6h-42zM0 6q-7 0-10 7l10-5 10 5Q7 6 0 6M-6 13q6 2 12 0Q6 26 0 34q-6-8-6-21"
      fill={BLACK}
    />
    <Line d="M-12-11h24M-22-26h44M0-24v12" colour={GOLD} width={2.2} />
    <g stroke-dasharray="0 4.4">
      <Line d="M-21-21v19M-16.5-21v14M21-21v19M16.5-21v14" colour={robe} width={3} />
    </g>
  </g>
);

/** Waves and a cloud, under whatever is in the sky. */
const Sea: Ornament = ({ robe }) => (
  <>
    <path
      d="M-16 14a5 5 0 0 1 1-10 7 7 0 0 1 13-1 5 5 0 0 1 7 5h12a3 3 0 0 1 0 6z"
      fill={IVORY}
      stroke={GOLD}
    />
    {[
      [-13.5, 44],
      [13.5, 44],
      [0, 53],
      [-13.5, 62],
      [13.5, 62],
    ].map(([x, y]) => (
      <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
        <path d={`M-13.5 0a1 1 0 0 1 27 0v${y === 44 ? 18 : 0}h-27z`} fill={robe} />
        <Line d="M-13 0a1 1 0 0 1 26 0M-8.5 0a1 1 0 0 1 17 0M-4 0a1 1 0 0 1 8 0" colour={GOLD} />
      </g>
    ))}
  </>
);

const Sun: Ornament = () => (
  <g transform={AT_EYES}>
    <path d="M-27 62v-86a27 27 0 0 1 54 0v86z" fill="#f5d88f" stroke={GOLD} />
    <circle cy="-16" r="21" fill="none" stroke={RED} stroke-width="5" stroke-dasharray="1.5 4" />
    <circle cy="-16" r="15.5" fill={RED} />
    <Sea robe={RED} />
  </g>
);

const Moon: Ornament = () => (
  <g transform={AT_EYES}>
    <path d="M-27 62v-86a27 27 0 0 1 54 0v86z" fill="#1f2f3d" stroke={GOLD} />
    <path d="M-1-34a17 17 0 1 0 17 23A15 15 0 0 1-1-34" fill="#f3e2b0" />
    <Line d="M12-32v0M19-21v0M-20 22v0M18 22v0" colour="#f3e2b0" width={2.6} />
    <Sea robe="#27485c" />
  </g>
);

export const ORNAMENTS: Record<string, Ornament> = {
  J: Scholar,
  Q: Empress,
  K: Emperor,
  B: Moon,
  R: Sun,
};
