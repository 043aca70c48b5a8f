import "./card.css";
import { useMemo } from "preact/hooks";
import { list } from "../../i18n";
import { Face } from "./Face";
import { cardName } from "./words";

/** One card, as wide as the font size. Without `card` it shows its back. */
export function Card({ card }: { card?: string | undefined }) {
  // The table is redrawn at every tap, and a court card has some thirty shapes.
  const face = useMemo(() => card && <Face card={card} />, [card]);
  return (
    <svg class={`ddz-card ${card ? "" : "back"}`} viewBox="0 0 100 140" aria-hidden="true">
      {face || (
        <g fill="none" stroke="#e0b866" stroke-width="2">
          <rect x="8" y="8" width="84" height="124" rx="4" />
          <path d="M15 32V15h17v10H23v-3M85 32V15H68v10h9v-3M15 108v17h17v-10h-9v3M85 108v17H68v-10h9v3" />
          <g class="ddz-coin">
            <circle cx="50" cy="70" r="26" />
            <path d="M50 44q0 26 26 26-26 0-26 26 0-26-26-26 26 0 26-26" fill="#e0b86655" />
          </g>
        </g>
      )}
    </svg>
  );
}

interface PileProps {
  cards: string[];
  class?: string;
  /** For `Travel`: the deal that the cards belong to, and the place that they come from. */
  travel?: { deal: number; from: string };
}

/** Face-up cards that overlap. */
export function Pile({ cards, travel, ...rest }: PileProps) {
  return (
    <span
      class={`ddz-pile ${rest.class ?? ""}`}
      style={`--count:${cards.length}`}
      role="img"
      aria-label={list(cards.map(cardName))}
    >
      {cards.map((card, index) => (
        <span
          key={card}
          data-card={travel && `${travel.deal}.${card}`}
          data-from={travel?.from}
          data-delay={travel && index * 8}
        >
          <Card card={card} />
        </span>
      ))}
    </span>
  );
}
