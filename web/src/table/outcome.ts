import type { Result } from "../wire.generated";

/** How a match ended for a seat, or with null, for a spectator. */
export function outcomeFor(
  seat: number | null,
  { winners, resigned }: Pick<Result, "winners" | "resigned">,
) {
  if (!winners.length && !resigned.length) return "drawn";
  // Nobody wins when the best score belongs to a seat that resigned.
  if (seat === null) return winners.length ? "watched" : "unwon";
  return winners.includes(seat) ? "won" : "lost";
}
