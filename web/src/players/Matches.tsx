import { useState } from "preact/hooks";
import { list, plain, signed, t } from "../i18n";
import { variantName } from "../lobby/pools";
import { api } from "../net";
import { useBusy, useLoaded } from "../shell/hooks";
import { Empty, Pending } from "../shell/Leaf";
import { seatNames } from "../table/seats";
import { Button, Icon } from "../ui";
import type { History, MatchCard } from "../wire.generated";
import { when } from "./when";

const OUTCOMES = { won: ["胜", "Won"], lost: ["负", "Lost"], drawn: ["和", "Draw"] } as const;

function Row({ match, player }: { match: MatchCard; player: string }) {
  const seat = match.seats.find((each) => each.player?.id === player);
  if (!seat) return null;
  const others = seatNames(match.seats).filter((_, at) => match.seats[at] !== seat);
  return (
    <li>
      <a class="entry" href={`#/replay/${match.id}`} data-testid="match">
        <span class={`stamp brush ${seat.outcome}`}>{t(OUTCOMES[seat.outcome])}</span>
        <span class="lines">
          <bdi>{list(others)}</bdi>
          <small>
            {variantName(match)} · {when(match.finished)}
          </small>
        </span>
        <span class="figure">
          <b>{seat.resigned ? t(["认输", "Resigned"]) : plain(seat.score)}</b>
          {seat.rating_change !== null && (
            <small>{t(["等级分 {n}", "rating {n}"], { n: signed(seat.rating_change) })}</small>
          )}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

export function Matches({ player, own }: { player: string; own: boolean }) {
  const path = `players/${player}/matches`;
  const { value: first, refused } = useLoaded(player, () => api<History>("GET", path));
  const [later, setLater] = useState<History[]>([]);
  const [busy, run] = useBusy();
  const pages = first ? [first, ...later] : [];
  const matches = pages.flatMap((page) => page.matches);
  const before = pages[pages.length - 1]?.before;
  const more = async () =>
    setLater([...later, await api<History>("GET", `${path}?before=${before}`)]);

  return (
    <section class="panel matches">
      <h2>{t(["对局记录", "Past games"])}</h2>
      {!first && <Pending refused={refused} />}
      {first && !matches.length && (
        <Empty>
          <p class="soft">
            {t(
              own
                ? [
                    "打完的每一局都会记在这里，随时可以回放。",
                    "Each game that you finish is kept here, with its replay.",
                  ]
                : ["还没有打完的牌局。", "No finished games yet."],
            )}
          </p>
          {own && (
            <a class="button primary" href="#/">
              {t(["去打一局", "Play a game"])}
            </a>
          )}
        </Empty>
      )}
      <ol class="ledger">
        {matches.map((match) => (
          <Row key={match.id} match={match} player={player} />
        ))}
      </ol>
      {before && (
        <Button kind="quiet" disabled={busy} data-testid="earlier" onClick={() => run(more())}>
          {busy && <i class="spinner" />}
          {t(["更早的对局", "Earlier games"])}
        </Button>
      )}
    </section>
  );
}
