import type { ComponentChildren } from "preact";
import { language, list, t } from "../../i18n";
import { Back, Card } from "./Card";
import { faceOf, pointsText, sortedFaces } from "./faces";
import type { Layout } from "./layout";
import { faceUp, knownHand, type Props, who } from "./position";

interface SeatProps {
  table: Props;
  seat: number;
  /** The size of its taken cards, and how many rows they may fill. */
  size: Layout["tabled"];
  /** Opens the seat's cards at full size. */
  onOpen: () => void;
}

/** A hand that is not laid out: its backs, and whichever cards are known. */
export function HeldCards({ table, seat, onOpen }: SeatProps) {
  const known = sortedFaces(table.content, knownHand(table, seat));
  const count = table.view.hand_counts[seat] ?? 0;
  const label = t(["{n} 张手牌", "{n} in hand"], { n: count });
  return (
    <button
      type="button"
      class="qqx-held"
      aria-label={list([label, ...known.map(({ title }) => title)])}
      data-testid={`held-${seat}`}
      onClick={onOpen}
    >
      {Array.from({ length: count - known.length }, (_, index) => (
        <span key={index} class="hidden">
          <Back />
        </span>
      ))}
      {known.map((face) => (
        <span key={face.id} data-face={face.id} data-card={face.base} data-from={`hand-${seat}`}>
          <Card face={face} cut="bare" />
        </span>
      ))}
      <i data-place={`hand-${seat}`} />
    </button>
  );
}

function Taken({ table, seat, size, onOpen }: SeatProps) {
  // An English name cannot run down an edge, so the picture stands alone.
  const cut = language.value === "en" ? "bare" : "spine";
  const cards = faceUp(table, seat).map((entry) => ({
    face: faceOf(table.content, entry.card),
    disabled: entry.disabled !== null,
  }));
  const label = t(["{who}桌上的牌", "Face-up cards ({who})"], { who: who(table, seat) });
  return (
    <button
      type="button"
      class="qqx-taken"
      style={{ "--covered": Math.max(4, Math.ceil(cards.length / size.rows) - 1) }}
      data-testid={`taken-${seat}`}
      onClick={onOpen}
    >
      {cards.map(({ face, disabled }) => (
        <span key={face.base} data-face={face.id}>
          <span data-card={face.base} data-from={`hand-${seat}`}>
            <Card face={face} cut={cut} disabled={disabled} />
          </span>
        </span>
      ))}
      {!cards.length && <small>{t(["取到的牌放在这里", "Taken cards go here"])}</small>}
      <b class="sr-only">{list([label, ...cards.map(({ face }) => face.title)])}</b>
    </button>
  );
}

interface Slots {
  side: "near" | "far";
  /** Goes between the plate and the score. */
  middle: ComponentChildren;
  /** Banners and tips, which lie over the taken cards. */
  children: ComponentChildren;
}

export function Seat({ side, middle, children, ...props }: SeatProps & Slots) {
  const { table, seat } = props;
  const { Plate, view } = table;
  const score = view.scores[seat] ?? 0;
  const picks = view.pick_counts[seat];
  const goal = seat === table.seat && !table.forfeited ? view.threshold : null;
  return (
    <section class={`qqx-seat ${side}`} aria-label={table.names[seat]}>
      <Plate seat={seat}>
        <span class="qqx-standing">
          {goal !== null
            ? t(["目标 {goal} 分", "Goal: {goal}"], { goal })
            : picks
              ? t(["珍稀牌 {picks} 张", "Rares: {picks}"], { picks })
              : null}
        </span>
      </Plate>
      <div class="qqx-middle">{middle}</div>
      <p class="qqx-score" role="img" aria-label={pointsText(score)}>
        <b key={score} data-testid={`points-${seat}`}>
          {score}
        </b>
        <small>{t(["分", "pts"])}</small>
      </p>
      <div class="qqx-spread">
        <Taken {...props} />
        {children}
      </div>
    </section>
  );
}
