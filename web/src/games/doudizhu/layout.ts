// Sizes in pixels, from the box that the shell gives the table.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { rankOf } from "./cards";

const FULL_HAND = 20;
/** In card widths: how much of a card shows beside the next, and above the next row. */
const NARROWEST = 0.41;
const WIDEST = 0.56;
const ROW = 1;
const CARD_HEIGHT = 1.4;
const LIFT = 0.2;

export interface Layout {
  /** `tall` holds the hand in two rows; `low` is a phone on its side. */
  shape: "tall" | "wide" | "wide low";
  text: number;
  /** The widths of a card in the hand and of one on the table. */
  card: number;
  played: number;
  hand: { width: number; height: number };
}

export function layoutFor(width: number, height: number): Layout {
  if (width < height * 1.15) {
    const card = Math.min(width / 5.6, height / 9.4, 112);
    return {
      shape: "tall",
      text: Math.max(16, Math.min(card / 5, 20)),
      card,
      played: Math.min(card * 0.8, height / 14),
      hand: { width: Math.min(width - 16, card * 7), height: card * (LIFT + ROW + CARD_HEIGHT) },
    };
  }
  const low = height < 470;
  const text = Math.max(16, Math.min(height / 38, width / 64, 24));
  const room = width - text * (low ? 7 : 16);
  const card = Math.min(room / (1 + (FULL_HAND - 1) * NARROWEST), 38 + height / 10);
  return {
    shape: low ? "wide low" : "wide",
    text,
    card,
    played: Math.min(card * 0.76, height / 8),
    hand: { width: room, height: card * (LIFT + CARD_HEIGHT) },
  };
}

export function useLayout(box: RefObject<HTMLElement | null>): Layout | null {
  const [layout, setLayout] = useState<Layout | null>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setLayout(layoutFor(element.clientWidth, element.clientHeight));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [box]);
  return layout;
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
