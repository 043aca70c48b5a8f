// How large the cards can be in the space that the shell gives the table.

import type { Size } from "../../ui";

export interface Layout {
  /** `tall` is a phone or tablet upright, `short` a phone on its side. */
  shape: "tall" | "wide" | "short";
  /** Larger than a phone, so the words are larger too. */
  roomy: boolean;
  /** The width of the panel beside the board; 0 if there is no room for one. */
  aside: number;
  gap: number;
  hand: Size & { columns: number };
  pool: Size & { columns: number };
  tabled: Size & { rows: number };
}

const ASPECT = 4 / 3;
/** Room for a long name at 12 px. Short of height, a card gets squarer rather than narrower. */
const NARROWEST = 66;
const WIDEST_BOARD = 1400;

/** What the stylesheets spend on other things than cards: pixels, and a number of gaps. */
const CHROME = {
  phone: { down: 118, gapsDown: 9, besidePool: 0 },
  roomy: { down: 136, gapsDown: 11, besidePool: 0 },
  short: { down: 4, gapsDown: 8, besidePool: 124 },
};

export function layoutFor({ width, height }: Size, inHand: number, inPool: number): Layout {
  const shape = width < height * 1.2 ? "tall" : height < 480 ? "short" : "wide";
  const aside = shape === "wide" && width >= 1100 ? Math.min(380, Math.round(width * 0.235)) : 0;
  const across = Math.min(width - aside, WIDEST_BOARD);
  const gap = Math.round(Math.max(4, Math.min(across / 70, height / 85, 11)));
  const roomy = shape === "wide" || (shape === "tall" && width >= 600);
  const { down, gapsDown, besidePool } =
    CHROME[shape === "short" ? shape : roomy ? "roomy" : "phone"];

  const handColumns = shape === "tall" ? 5 : 10;
  const handRows = Math.ceil(inHand / handColumns);
  const poolRows = shape === "tall" ? 2 : 1;
  const poolColumns = Math.ceil(Math.max(8, inPool) / poolRows);
  const widest = (columns: number, room: number) => (room - (columns + 3) * gap) / columns;
  const handWidest = widest(handColumns, across);
  const poolWidest = widest(poolColumns, across - besidePool - (roomy ? 4 : 3) * gap);

  // The hand is served first, then the pool, and the two tables share what is left.
  let left = height - down - gapsDown * gap;
  const tableShare = 2 * 0.58;
  const handHeight = Math.min(handWidest * ASPECT, left / (handRows + poolRows + tableShare));
  left -= handRows * handHeight;
  const poolHeight = Math.min(poolWidest * ASPECT, left / (poolRows + tableShare));
  left -= poolRows * poolHeight;
  const tableRows = shape === "tall" && left / 4 >= NARROWEST ? 2 : 1;
  const tableHeight = Math.min(left / 2 / tableRows - 2 * (tableRows - 1), poolHeight * 0.75);

  const card = (tall: number, most: number) => ({
    width: Math.floor(Math.min(most, Math.max(NARROWEST, tall / ASPECT))),
    height: Math.floor(tall),
  });
  return {
    shape,
    roomy,
    aside,
    gap,
    hand: { ...card(handHeight, handWidest), columns: Math.ceil(inHand / Math.max(1, handRows)) },
    pool: { ...card(poolHeight, poolWidest), columns: poolColumns },
    tabled: {
      width: Math.floor(tableHeight / ASPECT),
      height: Math.floor(tableHeight),
      rows: tableRows,
    },
  };
}

export const cardSize = ({ width, height }: Size) => ({
  "--w": `${width}px`,
  "--h": `${height}px`,
});
