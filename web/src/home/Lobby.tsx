import { useState } from "preact/hooks";
import { list, t } from "../i18n";
import { poolsOf, presetName, variantName } from "../lobby/pools";
import { seek } from "../lobby/search";
import { me } from "../net";
import { request } from "../net/http";
import { entries, gameName, server } from "../shell/games";
import { usePolled } from "../shell/hooks";
import { Face, seatNames } from "../table/seats";
import { Button, Icon } from "../ui";
import type { LobbyInfo, TableCard } from "../wire.generated";
import { JoinByCode } from "./JoinByCode";
import { Opponents } from "./Opponents";

const SHOWN = 4;

function Queues({ lobby }: { lobby: LobbyInfo | undefined }) {
  const games = server.value?.games.filter(({ name }) => entries.has(name)) ?? [];
  return (
    <ul class="ledger">
      {games.map((game) => {
        const waiting = lobby?.seeking[game.name] ?? 0;
        return (
          <li key={game.name} class="entry">
            <span class="lines">
              <span id={`queue-${game.name}`}>{gameName(game.name)}</span>
              <small data-testid={`seeking-${game.name}`}>
                {waiting ? (
                  <span class="online">{t(["{n} 人在等", "{n} waiting"], { n: waiting })}</span>
                ) : (
                  t(["{n} 人 · 计等级分", "{n} players · rated"], { n: game.seats })
                )}
              </small>
            </span>
            {poolsOf(game).map((pool) => (
              <Button
                key={pool.preset}
                class="queue"
                aria-describedby={`queue-${game.name}`}
                data-testid={["seek", game.name, pool.preset].filter(Boolean).join("-")}
                onClick={() => seek(pool)}
              >
                {presetName(pool) ?? t(["匹配", "Match"])}
              </Button>
            ))}
          </li>
        );
      })}
    </ul>
  );
}

function PublicTable({ table }: { table: TableCard }) {
  const { id, game, seats, phase } = table;
  const free = seats.filter((seat) => !seat).length;
  const open = phase !== "playing";
  const state = open ? t(["差 {free} 位", "needs {free}"], { free }) : t(["对局中", "playing"]);
  return (
    <li>
      <a
        class="entry"
        href={`#/${open ? "t" : "watch"}/${id}`}
        data-testid={open ? "open-table" : "watchable"}
      >
        <span class="faces">
          {seats.map((who, seat) =>
            who ? <Face key={seat} game={game} who={who} among={seats} /> : <i key={seat} />,
          )}
        </span>
        <span class="lines">
          <bdi>{list(seatNames(seats).filter((_, seat) => seats[seat]?.player))}</bdi>
          <small>
            {variantName(table)} · {state}
          </small>
        </span>
        <span class={open ? "unfinished-go" : "unfinished-go soft"}>
          {t(open ? ["入座", "Join"] : ["观战", "Watch"])}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

function PublicTables({ lobby }: { lobby: LobbyInfo | undefined }) {
  const [all, setAll] = useState(false);
  // The player's own are among the unfinished games.
  const [open = [], watchable = []] = [lobby?.open, lobby?.watchable].map((tables) =>
    tables?.filter(
      ({ game, seats }) =>
        entries.has(game) && !seats.some((seat) => seat?.player && seat.player.id === me.value?.id),
    ),
  );
  // Neither kind crowds the other out.
  const room = Math.max(SHOWN / 2, SHOWN - watchable.length);
  const every = [...open, ...watchable];
  const shown = all ? every : [...open.slice(0, room), ...watchable].slice(0, SHOWN);
  if (!shown.length) {
    return (
      <p class="soft hall-empty" data-testid="no-tables">
        {t(
          lobby
            ? ["现在没有公开的牌桌。", "No public tables just now."]
            : ["正在看哪桌有空位…", "Looking for tables…"],
        )}
      </p>
    );
  }
  return (
    <>
      <ul class="ledger">
        {shown.map((table) => (
          <PublicTable key={table.id} table={table} />
        ))}
      </ul>
      {every.length > shown.length && (
        <Button kind="quiet" small onClick={() => setAll(true)}>
          {t(["还有 {n} 桌", "{n} more"], { n: every.length - shown.length })}
        </Button>
      )}
    </>
  );
}

/** The ways to play with other people. */
export function Lobby() {
  // Asked afresh once the player is online, so that the count includes them.
  const lobby = usePolled(me.value?.id ?? null, 5000, () => request<LobbyInfo>("GET", "lobby"));
  return (
    <div class="hall">
      <section class="panel">
        <header>
          <h2>{t(["快速匹配", "Quick match"])}</h2>
          {lobby && (
            <span class="soft online" data-testid="online">
              {t(["{n} 人在线", "{n} online"], { n: lobby.online })}
            </span>
          )}
        </header>
        <Queues lobby={lobby} />
        <Opponents />
      </section>
      <section class="panel">
        <header>
          <h2>{t(["找一桌坐下", "Find a table"])}</h2>
        </header>
        <JoinByCode />
        <PublicTables lobby={lobby} />
      </section>
    </div>
  );
}
