// What has just happened, for the ear and for screen readers.

import { useEffect } from "preact/hooks";
import { list, t } from "../../i18n";
import { announce, type Cue, sound, speak } from "../../ui";
import { laidOut, type Props, rankOf } from "./cards";
import { freshOf } from "./history";
import { momentOf } from "./Moment";
import { runningOut } from "./Seat";
import type { Event } from "./wire.generated";
import {
  bidNameAt,
  callOf,
  cardsLeft,
  doubleName,
  PASS,
  PLAY_NAMES,
  rankName,
  SPRINGS,
} from "./words";

interface Remark {
  cues: Cue[];
  /** Said aloud, as a player would. */
  call?: string;
  /** The whole of it, for a screen reader. */
  news: string;
}

const ranks = (cards: string[]) => list(laidOut(cards).map((card) => rankName(rankOf(card))));

function remarkOn(event: Event, { names, events, view }: Props): Remark | null {
  const by = (seat: number, words: string) => `${names[seat]}: ${words}`;
  switch (event.t) {
    case "deal":
      return { cues: ["deal"], news: t(["发牌", "Cards dealt"]) };
    case "bid": {
      const call = bidNameAt(events, event);
      return { cues: [event.bid === "pass" ? "pass" : "bid"], call, news: by(event.seat, call) };
    }
    case "landlord": {
      const kitty = ranks(event.kitty);
      const words = t(["当地主，底牌是 {kitty}", "landlord. The kitty is {kitty}"], { kitty });
      return { cues: ["take"], news: by(event.seat, words) };
    }
    case "decided":
      return null;
    case "doubles":
      return {
        cues: ["bid"],
        news: list(event.doubles.map((doubled, seat) => by(seat, doubleName(doubled)))),
      };
    case "pass":
      return { cues: ["pass"], call: t(PASS), news: by(event.seat, t(PASS)) };
    case "play": {
      const left = view.counts[event.seat] ?? 0;
      const warning = runningOut(left) ? [cardsLeft(left)] : [];
      const moment = momentOf(event);
      const cue = moment === "bomb" || moment === "rocket" || moment === "plane" ? moment : "play";
      const words = `${t(PLAY_NAMES[event.type])} ${ranks(event.cards)}`;
      return {
        cues: warning.length ? [cue, "warn"] : [cue],
        call: list([callOf(event), ...warning]),
        news: by(event.seat, list([words, ...warning])),
      };
    }
    case "end": {
      const call = event.spring && t(SPRINGS[event.spring]);
      return call ? { cues: ["combo"], call, news: call } : null;
    }
  }
}

export function useCommentary(table: Props): void {
  useEffect(() => {
    const remarks = freshOf(table.events, table.fresh).flatMap(
      (each) => remarkOn(each, table) ?? [],
    );
    if (!remarks.length) return;
    announce(remarks.map(({ news }) => news).join(t(["。", ". "])));
    // Skipped moves arrive together, and only the last are worth hearing.
    const heard = remarks.slice(-2);
    for (const cue of new Set(heard.flatMap(({ cues }) => cues))) sound(cue);
    const calls = heard.flatMap(({ call }) => call ?? []);
    if (calls.length) speak(list(calls));
  }, [table.events]);
}

const PAUSES: Record<Event["t"], number> = {
  deal: 900,
  bid: 750,
  landlord: 1100,
  decided: 250,
  doubles: 900,
  play: 850,
  pass: 600,
  end: 1600,
};
const MOMENT = 550;

export const pause = (events: Event[]) =>
  Math.max(0, ...events.map((event) => PAUSES[event.t] + (momentOf(event) ? MOMENT : 0)));
