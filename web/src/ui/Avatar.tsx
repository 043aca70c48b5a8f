// Each number from 0 to 9999 is an animal in a round window. Its digits pick the parts.

const GROUNDS = [
  "#b9503c",
  "#d49a45",
  "#7f9a63",
  "#44806f",
  "#5c8ca3",
  "#485c8a",
  "#84638f",
  "#c97f83",
  "#8a6a4c",
  "#4c5458",
];
const COATS = ["#fbf3df", "#f0c987", "#e79a5c", "#d9d5cc", "#f6dccb"];
const INK = "#2a201c";
/** The left ear, which is mirrored: cat, fox, rabbit, bear, mouse, deer, ox, owl, lop, tiger. */
const EARS = [
  "M11 24 10 9l12 8z",
  "M11 27C6 19 7 10 9 5c6 2 11 7 13 13z",
  "M16 20C10 12 11 2 15 2s7 8 7 17z",
  "M13 11a5.5 5.5 0 1 0 .1 0",
  "M11 7a7.5 7.5 0 1 0 .1 0",
  "M13 25C7 25 4 21 3 17c5-1 10 1 12 4zM18 19l-2-7-5-3 1-2 4 2V4h2l1 8 3 6z",
  "M13 23C6 20 6 12 10 7c0 6 3 9 9 10z",
  "M11 25 7 11l17 6z",
  "M18 16C8 13 3 24 5 34c5 2 8-4 9-10z",
  "M11 24c-4-6-2-13 3-12s7 4 7 7z",
];
const EYES = [
  "M18 28.5v1.5",
  "M15.5 30q2.5-3.5 5 0",
  "M15.5 29q2.5 2.5 5 0",
  "M15.5 27.5l4 1.5m-1.5 0v1.5",
];
const MARKS = [
  "",
  "M24 18.5l1.8 2.7-1.8 2.7-1.8-2.7z",
  "M20 19h8v1.4h-8zm1 3h6v1.4h-6z",
  "M24 20a1.7 1.7 0 1 0 .1 0",
  "M20 16h8l-4 8z",
];
const MIRROR = "matrix(-1 0 0 1 48 0)";

export function Avatar({ number }: { number: number }) {
  const part = <T,>(parts: T[], place: number) => parts[Math.floor(number / place) % parts.length];
  const half = (
    <>
      <path d={part(EARS, 10)} fill={part(COATS, 100)} />
      <path d="M24.3 16C14 16 9 23 9 31c0 6 4 9 8 10-3 2-5 4-6 8h13.3z" fill={part(COATS, 100)} />
      <path d="M15 40.5q4 2.5 9.3 2.5v4q-6.3 0-11.3-3z" fill="#8f2a1c" />
      <circle cx="14.5" cy="34" r="2.4" fill="#e0644c" opacity=".4" />
      <g fill="none" stroke={INK} stroke-linecap="round">
        <path d={part(EYES, 500)} stroke-width={part(EYES, 500) === EYES[0] ? 3 : 1.7} />
        <path d="M24 33.5q-.5 3.5-3.2 2" stroke-width="1.1" />
      </g>
    </>
  );
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      <rect width="48" height="48" fill={part(GROUNDS, 1)} />
      {half}
      <g transform={MIRROR}>{half}</g>
      <path d="M22.2 32h3.6L24 34.2z" fill={INK} />
      <path d={part(MARKS, 2000)} fill="#b3301f" />
    </svg>
  );
}

/** By a bot's order at its table: one topknot, two buns, a cap, a side knot. */
const PUPPETS = [
  { wood: "#ecd3a1", hair: INK, knot: "M24 4a4 4 0 1 0 .1 0M14 8.5h20", eyes: "M16 27.5h5m6 0h5" },
  {
    wood: "#fbf3df",
    hair: "#8f2a1c",
    knot: "M12 7a5 5 0 1 0 .1 0M36 7a5 5 0 1 0 .1 0",
    eyes: "M16 28.5q2.5-3.5 5 0m6 0q2.5-3.5 5 0",
  },
  { wood: "#d9a273", hair: "#27485c", knot: "M16 14l2-9h12l2 9z", eyes: "M18.5 26.5v2m11-2v2" },
  {
    wood: "#f6dccb",
    hair: "#4c5458",
    knot: "M33 6a5 5 0 1 0 .1 0",
    eyes: "M16 27q2.5 2.5 5 0m6 0q2.5 2.5 5 0",
  },
] as const;

/** A bot is a lacquer puppet (偃甲), with a gold stud for each step of `strength` from 0 to 3. */
export function BotAvatar({ strength, order = 0 }: { strength: number; order?: number }) {
  const { wood, hair, knot, eyes } = PUPPETS[order % PUPPETS.length] ?? PUPPETS[0];
  const studs = Array.from(
    { length: strength + 1 },
    (_, index) => 24 + (index - strength / 2) * 4.5,
  );
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      <rect
        width="48"
        height="48"
        fill={["#5f7f62", "#3f6672", "#5a466e", "#7d2419"][strength] ?? INK}
      />
      <path d="M8 49c2-11 30-11 32 0" fill={INK} />
      <path d={knot} fill={hair} stroke="#d4aa58" stroke-width="1.2" />
      <rect x="11" y="12" width="26" height="28" rx="11" fill={wood} />
      <path d="M10.5 23c-1-15 28-15 27 0-8-3-19-3-27 0" fill={hair} />
      <path d={eyes} fill="none" stroke={INK} stroke-width="2" stroke-linecap="round" />
      <path d="M20 39.5V34h8v5.5" fill="none" stroke="#9a7542" />
      <path d="M22 34h4" stroke="#b3301f" stroke-width="2" stroke-linecap="round" />
      {studs.map((x) => (
        <circle key={x} cx={x} cy="17" r="1.4" fill="#f3d894" />
      ))}
    </svg>
  );
}
