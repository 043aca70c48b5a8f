// What is printed on a card, in a box of 100 by 140. The indices are drawn, not typeset, so that
// they are equally bold and narrow on every phone.

import { language } from "../../i18n";
import { BLACK, GOLD, ORNAMENTS, RED } from "./ornaments";

/** Strokes in a box of 24 by 34. */
const INDICES: Record<string, string> = {
  2: "M2 8C3-3 22-3 22 9c0 8-18 15-20 25h21",
  3: "M3 0h18L10 13c16-2 17 21 1 21-5 0-8-2-10-5",
  4: "M18 34V0L1 24h23",
  5: "M21 0H5L3 15c9-6 20-2 20 8 0 13-17 14-21 6",
  6: "M20 2C10-4 2 4 2 20c0 10 4 14 10 14 14 0 14-21 0-21-5 0-9 3-10 8",
  7: "M2 0h20C15 11 11 21 10 34",
  8: "M12 15C0 15 0 0 12 0s12 15 0 15c-14 0-14 19 0 19s14-19 0-19",
  9: "M4 32c10 6 18-2 18-18C22 4 18 0 12 0-2 0-2 21 12 21c5 0 9-3 10-8",
  T: "M0 0v34M17.5 0C12 0 10 4 10 17s2 17 7.5 17S25 30 25 17 23 0 17.5 0",
  J: "M10 0h13M18 0v24C18 37 2 37 2 26",
  Q: "M12 0C4 0 1.5 5 1.5 17S4 34 12 34s10.5-5 10.5-17S20 0 12 0m1 25 11 11",
  K: "M3 0v34M22 0 3 21m7-7 13 20",
  A: "M1 34 12 0l11 34M5 24h14",
};

/** Shapes in a box of 24 by 24: the suits, the jokers' sun and moon, and their star. */
export const PIPS: Record<string, string> = {
  s: "M12 0C8 6 1 9 1 14.5 1 20 8 21 11 16.5c0 3.5-1 5.5-3 7.5h8c-2-2-3-4-3-7.5 3 4.5 10 3.5 10-2C23 9 16 6 12 0",
  h: "M12 23C8 17 1 13 1 7c0-7 9-8 11-1 2-7 11-6 11 1 0 6-7 10-11 16",
  d: "M12 0q4 7 10 12-6 5-10 12-4-7-10-12 6-5 10-12",
  c: "M12 .5A5.3 5.3 0 0 0 7.8 9 5.3 5.3 0 1 0 11 16.5c0 3.5-1 5.5-3 7.5h8c-2-2-3-4-3-7.5A5.3 5.3 0 1 0 16.2 9 5.3 5.3 0 0 0 12 .5",
  R: "m12 0 2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6L0 12l6-2.5-2.5-6 6 2.5z",
  B: "M12 1a11 11 0 1 0 10.5 14.5A9.5 9.5 0 0 1 12 1",
};
const CROWN = "M-1 4l7 9 6-13 6 13 7-9-3 21H2zM2 28h20v4H2z";

const KING = "M1 39h22M3 51h18M0 64h24M12 39v25"; // 王
const JOKERS: Record<string, string> = {
  R: `M0 9h24M12 0v9C11 18 7 24 0 28M12 11c2 8 6 13 12 17${KING}`,
  B: `M12 0v28l-4-2M4 9 0 21M20 9l4 12${KING}`,
};

function Strokes({ path, width }: { path: string | undefined; width: number }) {
  return (
    <path
      d={path}
      transform="translate(9 10)"
      fill="none"
      stroke="currentColor"
      stroke-width={width}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

function Index({ rank, pip }: { rank: string; pip: string | undefined }) {
  if (rank in JOKERS && language.value === "zh") return <Strokes path={JOKERS[rank]} width={5} />;
  return (
    <>
      {rank in JOKERS ? (
        <path d={CROWN} transform="translate(9 11)" />
      ) : (
        <Strokes path={INDICES[rank]} width={6} />
      )}
      <path d={pip} transform="translate(8.4 53) scale(1.05)" />
    </>
  );
}

export function Face({ card }: { card: string }) {
  const [rank = "", suit = rank] = card;
  const colour = "hdR".includes(suit) ? RED : BLACK;
  const pip = PIPS[suit];
  const Ornament = ORNAMENTS[rank];
  return (
    <g style={{ color: colour }} fill="currentColor">
      <Index rank={rank} pip={pip} />
      {Ornament ? (
        <Ornament robe={colour === RED ? RED : "#27485c"} />
      ) : rank === "A" ? (
        <g transform="translate(70.5 110) scale(.8)" fill="none" stroke={GOLD}>
          <circle r="26" stroke-width="1.2" />
          <circle r="29.5" stroke-width="2.4" stroke-dasharray="1.5 3.13" />
          <path d={pip} transform="scale(1.45) translate(-12 -12)" fill={colour} stroke="none" />
        </g>
      ) : (
        <path d={pip} transform="translate(50 87) scale(1.85)" />
      )}
    </g>
  );
}
