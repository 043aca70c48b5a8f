// Arranging cards, and finding them in the server's list of legal plays.

import type { TableProps } from "../contract";
import type { Event, PlayType, Preview, View } from "./wire.generated";

export type Props = TableProps<View, Event, unknown, Preview>;
export type Turn = NonNullable<Props["turn"]>;

export const RANKS = "3456789TJQKA2BR";

export const rankOf = (card: string) => card.charAt(0);
const height = (card: string) => RANKS.indexOf(rankOf(card));

export const highFirst = (cards: string[]) => [...cards].sort((a, b) => height(b) - height(a));

/** A play as people lay it down: the largest groups first. */
export function laidOut(cards: string[]): string[] {
  const alike = (card: string) => cards.filter((other) => rankOf(other) === rankOf(card)).length;
  return highFirst(cards).sort((a, b) => alike(b) - alike(a));
}

/** The cards as the legal list spells them. */
export const ranksOf = (cards: string[]) => highFirst(cards).reverse().map(rankOf).join("");

/** The type of play that these cards make, if the legal list has it. */
export function lookUp(turn: Turn, cards: string[]): PlayType | null {
  return turn.previews[turn.legal.indexOf(ranksOf(cards))] ?? null;
}

/** Some of the cards with just these ranks, or null if there are too few. */
export function withRanks(cards: string[], ranks: string): string[] | null {
  const left = [...cards];
  const found: string[] = [];
  for (const rank of ranks) {
    const at = left.findIndex((card) => rankOf(card) === rank);
    if (at < 0) return null;
    found.push(...left.splice(at, 1));
  }
  return found;
}

/**
 * What a rough swipe most likely meant: the legal play that accounts for most of it. A leader
 * may be gathering cards for something else, so only a chain is picked out for them.
 */
export function pickOut(turn: Turn, swiped: string[], leading: boolean): string[] {
  if (lookUp(turn, swiped)) return swiped;
  let best = swiped;
  let bestFit = 0;
  turn.legal.forEach((ranks, index) => {
    const type = turn.previews[index];
    if (!type || type === "single" || (leading && !/straight|plane/.test(type))) return;
    // A swipe's length says more about the ranks wanted than about the cards of each.
    const fit = 2 * new Set(ranks).size + ranks.length;
    const cards = fit > bestFit && withRanks(swiped, ranks);
    if (cards) [best, bestFit] = [cards, fit];
  });
  return best;
}
