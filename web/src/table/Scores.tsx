// How a match ended, at the table and in a replay.

import "./result.css";
import { list, plain, signed, t } from "../i18n";
import type { Occupant, Result, SeatInfo, SeatResult } from "../wire.generated";
import { outcomeFor } from "./outcome";
import { Face, seatNames } from "./seats";

/** The character on the seal, and the headline. */
const OUTCOMES = {
  won: ["胜", ["你赢了", "You won"]],
  lost: ["负", ["这局输了", "You lost"]],
  drawn: ["和", ["平局", "A draw"]],
  watched: ["终", ["{winners} 获胜", "{winners} won"]],
  unwon: ["终", ["无人获胜", "Nobody won"]],
} as const;

export function Outcome(props: { seat: number | null; result: Result; names: string[] }) {
  const outcome = outcomeFor(props.seat, props.result);
  const [seal, headline] = OUTCOMES[outcome];
  const winners = list(props.result.winners.map((seat) => props.names[seat] ?? ""));
  return (
    <span class={`outcome ${outcome}`} data-testid="outcome" data-outcome={outcome}>
      <span class="seal brush" aria-hidden="true">
        {seal}
      </span>
      {t(headline, { winners })}
    </span>
  );
}

interface Props {
  game: string;
  seats: (Occupant | null)[];
  own: number | null;
  result: Result;
  /** By seat, once a table has had several matches. */
  totals?: (SeatInfo | null)[] | null;
  /** By seat, for a rated match. Empty until they are known. */
  ratings: SeatResult[] | null;
}

export function Scores({ game, seats, own, result, totals, ratings }: Props) {
  const names = seatNames(seats);
  return (
    <table class="scores">
      <thead>
        <tr>
          <th scope="col">{t(["玩家", "Player"])}</th>
          <th scope="col">{t(["本局", "Score"])}</th>
          {totals && <th scope="col">{t(["累计", "Total"])}</th>}
          {ratings && <th scope="col">{t(["等级分", "Rating"])}</th>}
        </tr>
      </thead>
      <tbody>
        {seats.map((seat, index) => {
          if (!seat) return null;
          const { rating, rating_change: change } = ratings?.[index] ?? {};
          return (
            <tr key={index} class={index === own ? "mine" : ""} data-testid={`score-${index}`}>
              <th scope="row">
                <div class="row">
                  <Face game={game} who={seat} among={seats} />
                  <bdi>
                    {seat.player?.id && seat.player.name ? (
                      <a href={`#/player/${seat.player.id}`}>{names[index]}</a>
                    ) : (
                      names[index]
                    )}
                  </bdi>
                  {result.winners.includes(index) && (
                    <span class="tag winner">{t(["胜", "Won"])}</span>
                  )}
                  {result.resigned.includes(index) && (
                    <span class="tag">{t(["认输", "Resigned"])}</span>
                  )}
                </div>
              </th>
              <td class="score" data-testid="score">
                {plain(result.scores[index] ?? 0)}
              </td>
              {totals && (
                <td>
                  <span data-testid="total">{plain(totals[index]?.total ?? 0)}</span>
                  <small>{t(["{n} 胜", "{n} won"], { n: totals[index]?.wins ?? 0 })}</small>
                </td>
              )}
              {ratings && (
                <td data-testid="rating">
                  {rating ?? "…"}
                  {typeof change === "number" && <small>{signed(change)}</small>}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
