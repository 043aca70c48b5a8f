// Sizes in pixels, from the box that the shell gives the table.

import type { Size } from "../../ui";
import { rankOf } from "./cards";

const FULL_HAND = 20;
/** In card widths: how much of a card shows beside the next, and above the next row. */
const NARROWEST = 0.41;
const WIDEST = 0.5;
const ROW = 1;
const CARD_HEIGHT = 1.4;
const LIFT = 0.2;
/** How much smaller the cards are when all three hands are shown. */
const OPEN = 0.82;

export interface Layout {
  /** `tall` holds the hand in two rows; `low` is a phone on its side. */
  shape: "tall" | "wide" | "wide low";
  /** Height that the table can spare, to set the plays off from the plates. */
  slack: number;
  text: number;
  /** The widths of a card in the hand and of one on the table. */
  card: number;
  played: number;
  /** The width that an opponent's play may take. */
  room: number;
  hand: { width: number; height: number };
}

/** `open` leaves room for the other two hands, face up. */
export function layoutFor({ width, height }: Size, open: boolean): Layout {
  const scale = open ? OPEN : 1;
  if (width < height * 1.15) {
    const card = Math.min(width / 5.6, height / 9.4, 112) * scale;
    const text = Math.max(16, Math.min(card / 5, 20));
    return {
      shape: "tall",
      slack: open ? 0 : Math.max(0, height - card * 9.4),
      text,
      card,
      played: Math.min(card * 0.86, height / 13.5),
      room: width / 2 - text * 1.5,
      hand: { width: Math.min(width - 16, card * 7), height: card * (LIFT + ROW + CARD_HEIGHT) },
    };
  }
  const low = height < 470;
  const text = Math.max(16, Math.min(height / 38, width / 64, 24));
  const span = width - text * (low ? 7 : 16);
  const card = Math.min(span / (1 + (FULL_HAND - 1) * NARROWEST), 38 + height / 10) * scale;
  return {
    shape: low ? "wide low" : "wide",
    slack: low || open ? 0 : height - 470,
    text,
    card,
    played: Math.min(card * 0.76, height / 7.6),
    room: width / 2 - text * (low ? 12.8 : 17.6),
    hand: { width: span, height: card * (LIFT + CARD_HEIGHT) },
  };
}

/** Where the second row starts: near the middle, and between two ranks if the rows then fit. */
function rowBreak(cards: string[], most: number): number {
  const middle = Math.floor(cards.length / 2);
  const between = (at: number) =>
    Math.max(at, cards.length - at) <= most &&
    rankOf(cards[at - 1] ?? "") !== rankOf(cards[at] ?? "");
  return [middle, middle + 1, middle - 1, middle + 2].find(between) ?? middle;
}

/** Where each card of a hand lies in its box. */
export function places(cards: string[], { shape, card, hand }: Layout) {
  const most = Math.floor((hand.width - card) / (card * NARROWEST)) + 1;
  const split = shape === "tall" && cards.length > Math.min(most, 9) ? rowBreak(cards, most) : 0;
  const longest = Math.max(split, cards.length - split);
  // A single row has the room of two, so its cards grow into it.
  const fitting = hand.width / (1 + (longest - 1) * NARROWEST);
  const size = shape === "tall" && !split ? Math.min(card * 1.4, fitting) : card;
  const step = Math.min(size * WIDEST, (hand.width - size) / Math.max(1, longest - 1));
  const top = split ? size * LIFT : (hand.height + size * (LIFT - CARD_HEIGHT)) / 2;
  return cards.map((_, index) => {
    const below = index >= split;
    const row = below ? cards.length - split : split;
    const left = (hand.width - size - step * (row - 1)) / 2;
    return {
      left: `${Math.round(left + step * (below ? index - split : index))}px`,
      top: `${Math.round(top + (split && below ? size * ROW : 0))}px`,
      fontSize: `${size}px`,
    };
  });
}
