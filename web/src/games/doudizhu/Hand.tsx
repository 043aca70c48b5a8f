import "./hand.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Card } from "./Card";
import { highFirst, type Props, rankOf } from "./cards";
import { useGestures } from "./gestures";
import { type Layout, places } from "./layout";
import type { Player } from "./player";
import { faceUp } from "./Seat";
import { cardName, cardsLeft, KITTY } from "./words";

interface HandProps {
  table: Props;
  /** The seat at the bottom. */
  seat: number;
  player: Player;
  layout: Layout;
}

/** The bottom seat's cards: the player's own, an open hand, or backs for a spectator. */
export function Hand({ table, seat, player, layout }: HandProps) {
  const { view, turn } = table;
  const known = table.seat === null ? faceUp(table, seat) : view.hand;
  const count = view.counts[seat] ?? 0;
  const cards = known ? highFirst(known) : Array.from({ length: count }, (_, at) => `?${at}`);
  const spots = places(cards, layout);
  const { swept, handlers } = useGestures(cards, player);
  const [focused, setFocused] = useState("");
  const tabStop = cards.includes(focused) ? focused : cards[0];

  const following = turn && view.to_beat !== null;
  const useful = following ? turn.legal.filter((_, at) => turn.previews[at]).join("") : null;
  const dealing = table.events[table.events.length - 1]?.t === "deal";
  const gained = view.plays.every((play) => play === null) ? view.kitty : [];

  return (
    <fieldset
      class="ddz-hand"
      data-testid="hand"
      data-place={`seat-${seat}`}
      aria-label={`${t(["手牌", "Hand"])}, ${cardsLeft(count)}`}
      disabled={!player.active}
      style={{ width: `${layout.hand.width}px`, height: `${layout.hand.height}px` }}
      {...(player.active && handlers)}
    >
      {cards.map((card, index) => {
        const selected = player.selected.includes(card);
        const marks = [
          swept.includes(card) && "swept",
          selected && player.sending?.includes(card) && "leaving",
          useful !== null && !useful.includes(rankOf(card)) && "idle",
          gained.includes(card) && "gained",
        ];
        const shared = {
          class: ["ddz-held", ...marks].filter(Boolean).join(" "),
          style: spots[index],
          "data-card": `${view.deal}.${card}`,
          "data-from": view.kitty.length ? "kitty" : "deck",
          "data-delay": dealing ? index * 22 : 0,
        };
        return known ? (
          <button
            key={card}
            type="button"
            {...shared}
            data-id={card}
            aria-label={cardName(card) + (gained.includes(card) ? `, ${t(KITTY)}` : "")}
            aria-pressed={selected}
            tabIndex={card === tabStop ? 0 : -1}
            onFocus={() => setFocused(card)}
          >
            <Card card={card} />
          </button>
        ) : (
          <span key={card} {...shared}>
            <Card />
          </span>
        );
      })}
    </fieldset>
  );
}
