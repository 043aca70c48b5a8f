// Reading the match's log.

import { RANKS, rankOf } from "./cards";
import type { Event, PassEvent, PlayEvent } from "./wire.generated";

export const freshOf = (events: Event[], fresh: number) => (fresh ? events.slice(-fresh) : []);

/** The plays and passes by round (回合). A round opens with each lead. */
export function rounds(events: Event[]): (PlayEvent | PassEvent)[][] {
  const found: (PlayEvent | PassEvent)[][] = [];
  let last: number | null = null;
  for (const event of events) {
    if (event.t === "play") {
      if (last === null || last === event.seat) found.push([]);
      last = event.seat;
    }
    if (event.t === "play" || event.t === "pass") found[found.length - 1]?.push(event);
  }
  return found;
}

/** For the card counter (记牌器): how many of each rank are neither played nor in `hand`. */
export function unseen(events: Event[], hand: string[], jokers: boolean): [string, number][] {
  const seen = [...hand, ...events.flatMap((event) => (event.t === "play" ? event.cards : []))];
  return [...RANKS].reverse().flatMap((rank): [string, number][] => {
    const joker = "BR".includes(rank);
    const gone = seen.filter((card) => rankOf(card) === rank).length;
    return joker && !jokers ? [] : [[rank, (joker ? 1 : 4) - gone]];
  });
}
