// Where each part of a view goes, judged by its shape alone.

export type Field = [key: string, value: unknown];

const LONGEST_CARD = 8;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isCard = (value: unknown) => typeof value === "string" && [...value].length <= LONGEST_CARD;

export const isCards = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isCard);

export const fieldsOf = (value: unknown): Field[] =>
  isObject(value) ? Object.entries(value).filter(([key]) => !key.startsWith("_")) : [];

export interface Layout {
  hand: string[] | null;
  /** Lists with an entry for each seat. */
  bySeat: [key: string, values: unknown[]][];
  middle: Field[];
}

export function layOut(view: unknown, seats: number): Layout {
  const layout: Layout = { hand: null, bySeat: [], middle: [] };
  for (const [key, value] of fieldsOf(view)) {
    const list = Array.isArray(value) ? (value as unknown[]) : null;
    if (key === "hand" && value === null) continue;
    if (key === "hand" && list?.every((card) => ["string", "number"].includes(typeof card))) {
      layout.hand = list.map(String);
    } else if (list?.length === seats && !list.every((each) => typeof each === "string")) {
      layout.bySeat.push([key, list]);
    } else {
      layout.middle.push([key, value]);
    }
  }
  return layout;
}

const partsOf = (action: string, hand: string[]) =>
  hand.includes(action) ? [action] : action.split(" ");

/** The cards of the hand that the action names, once for each time that it does. */
export const cardsIn = (action: string, hand: string[]) =>
  partsOf(action, hand).filter((word) => hand.includes(word));

/** Whether `cards` has all of `chosen`, counting repeats. */
export function covers(cards: string[], chosen: string[]): boolean {
  const count = (list: string[], card: string) => list.filter((each) => each === card).length;
  return chosen.every((card) => count(cards, card) >= count(chosen, card));
}

/** The actions that use just the chosen cards. With none chosen, those that use none. */
export const actionsWith = (legal: string[], hand: string[], chosen: string[]) =>
  legal.filter((action) => {
    const cards = cardsIn(action, hand);
    return cards.length === chosen.length && covers(cards, chosen);
  });
