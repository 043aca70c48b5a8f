// Reading what the shell hands to the table.

import { t } from "../../i18n";
import type { TableProps } from "../contract";
import { baseOf } from "./faces";
import type { Content, Event, Preview, View } from "./wire.generated";

export type Props = TableProps<View, Event, Content, Preview>;

export interface Move {
  action: string;
  verb: string;
  cards: string[];
  preview: Preview | undefined;
}

export function movesOf({ turn }: Props): Move[] {
  return (turn?.legal ?? []).map((action, index) => {
    const [verb = "", ...cards] = action.split(" ");
    return { action, verb, cards, preview: turn?.previews[index] };
  });
}

/** The seat at the bottom of the screen, then the one at the top. */
export const sides = ({ seat }: Props): [near: number, far: number] =>
  seat === 1 ? [1, 0] : [0, 1];

/** False for every seat in a replay, which may be someone else's. */
export const isYou = (table: Props, seat: number) => table.ask !== null && seat === table.seat;

export const who = (table: Props, seat: number) =>
  isYou(table, seat) ? t(["你", "You"]) : (table.names[seat] ?? "");

/** In Latin letters. A Chinese character counts as two. */
const NAME_ROOM = 12;

/** As `who`, but short enough to leave room for the rest of a sentence. */
export function briefly(table: Props, seat: number): string {
  const letters = [...who(table, seat)];
  let width = 0;
  const kept = letters.filter((letter) => {
    width += letter > "\u2e7f" ? 2 : 1;
    return width <= NAME_ROOM;
  });
  return kept.length < letters.length ? `${kept.slice(0, -1).join("")}…` : letters.join("");
}

/** The cards of a seat's hand that this page may show. */
export function knownHand({ openViews, view, seat: own }: Props, seat: number): string[] {
  return openViews?.[seat]?.hand ?? (seat === own ? view.hand : view.revealed);
}

/** A card that lies face up, with what skills have done to it. */
export interface Tabled {
  card: string;
  copied: string[];
  disabled: View["disabled"][string] | null;
}

export function tabled(view: View, card: string): Tabled {
  return { card, copied: view.copied[card] ?? [], disabled: view.disabled[card] ?? null };
}

/** A seat's table, with the cards of a take that has yet to land on it. */
export function faceUp({ view }: Props, seat: number): Tabled[] {
  const coming = view.to_act.includes(seat) ? view.slots.map(({ card }) => card) : [];
  return [...new Set([...(view.tables[seat] ?? []), ...coming])].map((card) => tabled(view, card));
}

export type Place = "mine" | "theirs" | "hand" | "held" | "pool" | "unseen";

/** Where a card lies, as seen from the bottom seat. */
export function placeOf(table: Props, card: string): Place {
  const [near, far] = sides(table);
  const places: [Place, string[]][] = [
    ["mine", faceUp(table, near).map((entry) => entry.card)],
    ["theirs", faceUp(table, far).map((entry) => entry.card)],
    ["hand", knownHand(table, near)],
    ["held", knownHand(table, far)],
    ["pool", table.view.pool],
  ];
  const holds = (ids: string[]) => ids.some((id) => baseOf(table.content, id) === card);
  return places.find(([, ids]) => holds(ids))?.[0] ?? "unseen";
}
