// The two rows of cards that a move is made in: the pool and the hand.

import { t } from "../../i18n";
import { Icon } from "../../ui";
import { advisedCards } from "./advice";
import { Card } from "./Card";
import { describe, sortedFaces } from "./faces";
import { effects, Gain } from "./Gain";
import { cardSize, type Layout } from "./layout";
import type { Move, Props } from "./position";

const DEAL_STEP = 35;

const classes = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

const rowStyle = (row: Layout["pool"]) => ({ ...cardSize(row), "--columns": row.columns });

const justHappened = ({ events, fresh }: Props, kind: string) =>
  events.slice(events.length - fresh).some((event) => event.t === kind);

interface PoolProps {
  table: Props;
  size: Layout["pool"];
  /** What the chosen hand card can take. */
  takes: Move[];
  /** The cards of a move that is on its way to the server. */
  sent: string[];
  onTake: (move: Move, press: Event) => void;
}

export function Pool({ table, size, takes, sent, onTake }: PoolProps) {
  const { content, view } = table;
  const dealt = justHappened(table, "deal") || justHappened(table, "redeal");
  const discarder = justHappened(table, "discard") && !dealt ? view.to_act[0] : undefined;
  const [own, prize] = advisedCards(table);
  // The mark goes while the player tries another hand card.
  const advised = takes.some(({ cards }) => cards[0] !== own) ? null : prize;
  return (
    <section class="qqx-row qqx-pool" style={rowStyle(size)} aria-label={t(["卡池", "Pool"])}>
      {sortedFaces(content, view.pool).map((face, index) => {
        const move = takes.find(({ cards }) => cards[1] === face.id);
        const preview = move?.preview;
        return (
          <button
            key={face.base}
            type="button"
            class={classes({
              lit: move,
              idle: takes.length && !move,
              sent: sent.includes(face.id),
              advised: face.id === advised,
            })}
            data-face={face.id}
            data-peek={move ? undefined : "yes"}
            data-card={face.base}
            data-from={discarder === undefined ? "deck" : `hand-${discarder}`}
            data-delay={dealt ? index * DEAL_STEP : undefined}
            onClick={(press) => move && onTake(move, press)}
          >
            <Card face={face}>
              {preview && <Gain content={content} preview={preview} height={size.height} />}
            </Card>
            {face.id === advised && takes.length > 1 && (
              <span class="coach-seal">
                <Icon name="lamp" />
              </span>
            )}
            <b class="sr-only">
              {[
                describe(face),
                ...(preview ? effects(content, preview).map(({ text }) => text) : []),
              ].join("; ")}
            </b>
          </button>
        );
      })}
    </section>
  );
}

interface HandProps {
  table: Props;
  size: Layout["hand"];
  cards: string[];
  moves: Move[];
  chosen: string | null;
  onChoose: (id: string) => void;
}

export function Hand({ table, size, cards, moves, chosen, onChoose }: HandProps) {
  const dealt = justHappened(table, "deal");
  const playing = table.ask !== null;
  return (
    <section class="qqx-row qqx-hand" style={rowStyle(size)} aria-label={t(["手牌", "Hand"])}>
      {sortedFaces(table.content, cards).map((face, index) => {
        const idle = moves.length > 0 && !moves.some(({ cards }) => cards[0] === face.id);
        return (
          <button
            key={face.base}
            type="button"
            class={classes({ chosen: face.id === chosen, idle })}
            aria-pressed={playing ? face.id === chosen : undefined}
            data-face={face.id}
            data-peek={playing ? undefined : "yes"}
            data-card={face.base}
            data-from="deck"
            data-delay={dealt ? index * DEAL_STEP : undefined}
            onClick={() => playing && onChoose(face.id)}
          >
            <Card face={face} />
            <b class="sr-only">{describe(face) + (idle ? t(["，无牌可配", ", no match"]) : "")}</b>
          </button>
        );
      })}
    </section>
  );
}
