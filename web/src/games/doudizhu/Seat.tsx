import "./seat.css";
import { t } from "../../i18n";
import { Icon } from "../../ui";
import { Card, Pile } from "./Card";
import { highFirst, laidOut, type Props } from "./cards";
import type { BidEvent, View } from "./wire.generated";
import { bidNameAt, cardsLeft, doubleName, LANDLORD, PASS, PEASANT, PLAY_NAMES } from "./words";

interface SeatProps {
  table: Props;
  seat: number;
}

export const runningOut = (count: number) => count > 0 && count <= 2;

/** How many seats doubled, once the choices are out. */
export const doublers = ({ phase, doubles }: View) =>
  phase === "double" ? 0 : doubles.filter(Boolean).length;

/** A seat's cards, where everyone may see them. */
export const faceUp = ({ view, openViews }: Props, seat: number) =>
  view.result?.hands[seat] ?? openViews?.[seat]?.hand ?? null;

/** Which side a seat is on, and whether it doubled. */
export function Role({ view, seat, own }: { view: View; seat: number; own: number | null }) {
  if (view.landlord === null) return null;
  const partner = own !== null && own !== seat && own !== view.landlord;
  return (
    <span class="ddz-role">
      {seat === view.landlord ? (
        <b class="ddz-landlord" data-testid="landlord">
          {t(LANDLORD)}
        </b>
      ) : (
        <b>{t(partner ? ["队友", "Partner"] : PEASANT)}</b>
      )}
      {view.doubles[seat] && (
        <b class="ddz-doubled" role="img" aria-label={doubleName(true)}>
          ×2
        </b>
      )}
    </span>
  );
}

/** The shell's plate, under the landlord's cap if the seat has it. */
export function Nameplate({ table, seat }: SeatProps) {
  const { Plate, view } = table;
  return (
    <div class="ddz-nameplate">
      <Plate seat={seat}>
        <Role view={view} seat={seat} own={table.seat} />
      </Plate>
      {seat === view.landlord && (
        <svg class="ddz-cap" viewBox="0 0 40 24" aria-hidden="true">
          <circle cx="20" cy="3.5" r="3" fill="#f3d894" stroke="#7d5a14" stroke-width=".8" />
          <path d="M5 19C5 2 35 2 35 19z" fill="#b3301f" />
          <path d="M20 6v12m0-12q-8 3-8 12m8-12q8 3 8 12" fill="none" stroke="#e0b866" />
          <path d="M4 17q16-4 32 0v6q-16-4-32 0z" fill="#211b18" stroke="#e0b866" />
          <circle cx="20" cy="18" r="2.4" fill="#83cbab" />
        </svg>
      )}
    </div>
  );
}

/** What a seat last said in the bidding, the doubling or this round. */
function lastWord({ view, events }: Props, seat: number): string | null {
  if (view.turn.includes(seat)) return null;
  if (view.phase === "double") {
    const doubled = view.doubles[seat] ?? null;
    return doubled === null ? t(["已决定", "Decided"]) : doubleName(doubled);
  }
  if (view.plays.some(Boolean)) return view.plays[seat] && !view.result ? t(PASS) : null;
  const doubled = view.doubles[seat] ?? null;
  if (doubled !== null) return doubleName(doubled);
  const bids = events.filter((each): each is BidEvent => each.t === "bid" && each.seat === seat);
  const bid = view.bids[seat] && bids.pop();
  return bid ? bidNameAt(events, bid) : null;
}

/** The place on the table where a seat's last play or word lies. */
export function Spot({ table, seat }: SeatProps) {
  const { view } = table;
  const cards = view.plays[seat];
  const standing = seat === (view.result?.winner ?? view.to_beat);
  if (!cards?.length || (view.result && !standing)) {
    const word = lastWord(table, seat);
    return (
      <div class="ddz-spot" data-testid={`spot-${seat}`}>
        {word && (
          <span key={word} class="ddz-word brush">
            {word}
          </span>
        )}
      </div>
    );
  }
  return (
    <div class={`ddz-spot ${standing ? "" : "beaten"}`} data-testid={`spot-${seat}`}>
      <Pile cards={laidOut(cards)} travel={{ deal: view.deal, from: `seat-${seat}` }} />
      {standing && view.to_beat_type && (
        <span class="ddz-type">{t(PLAY_NAMES[view.to_beat_type])}</span>
      )}
    </div>
  );
}

/** A hand seen from behind, with its count. */
function Stack({ table: { view }, seat }: SeatProps) {
  const count = view.counts[seat] ?? 0;
  const sources = ["deck", "deck", "deck", seat === view.landlord ? "kitty" : null];
  return (
    <div
      class={`ddz-stack ${runningOut(count) ? "alarm" : ""}`}
      role="img"
      aria-label={cardsLeft(count)}
      data-place={`seat-${seat}`}
      data-testid={`count-${seat}`}
    >
      {sources.slice(0, count).map(
        (from, at) =>
          from && (
            <span
              key={at}
              data-card={`${view.deal}.${seat}.${at}`}
              data-from={from}
              data-delay={at * 110}
            >
              <Card />
            </span>
          ),
      )}
      {count > 0 && <b>{count}</b>}
      {runningOut(count) && <Icon name="warning" />}
    </div>
  );
}

export function Opponent({ table, seat, side }: SeatProps & { side: "left" | "right" }) {
  const open = faceUp(table, seat);
  return (
    <section class={`ddz-seat ${side}`} aria-label={table.names[seat]}>
      <div class={`ddz-who plates-${side}`}>
        <Nameplate table={table} seat={seat} />
        <Stack table={table} seat={seat} />
      </div>
      {open && open.length > 0 && (
        <Pile
          class={`ddz-open ${table.openViews ? "small" : ""}`}
          cards={highFirst(open)}
          travel={{ deal: table.view.deal, from: `seat-${seat}` }}
        />
      )}
      <Spot table={table} seat={seat} />
    </section>
  );
}
