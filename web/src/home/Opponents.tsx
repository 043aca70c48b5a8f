import { useState } from "preact/hooks";
import { t } from "../i18n";
import { api, me } from "../net";
import { entries, gameName } from "../shell/games";
import { useBusy, usePolled } from "../shell/hooks";
import { Person } from "../shell/Person";
import { Button } from "../ui";
import type { History, Opponent } from "../wire.generated";
import { openFor } from "./open";

const SHOWN = 3;

/** Those online first, each with the game that was last played with them. */
async function recentOpponents() {
  const met = await api<Opponent[]>("GET", "me/opponents");
  if (!met.length) return [];
  const history = await api<History>("GET", `players/${me.peek()?.id}/matches`);
  const matches = history.matches.filter(({ game }) => entries.has(game));
  return met
    .sort((a, b) => Number(b.online) - Number(a.online))
    .flatMap((player) => {
      const shared = matches.find(({ seats }) => seats.some((s) => s.player?.id === player.id));
      const game = (shared ?? matches[0])?.game;
      return game ? [{ player, game }] : [];
    });
}

export function Opponents() {
  const [all, setAll] = useState(false);
  const [busy, run] = useBusy();
  const recent = usePolled(me.value?.id ?? null, 30_000, recentOpponents);
  if (!recent?.length) return null;
  return (
    <>
      <header>
        <h2>{t(["最近的对手", "Recent opponents"])}</h2>
      </header>
      <ul class="ledger">
        {recent.slice(0, all ? undefined : SHOWN).map(({ player, game }) => (
          <li key={player.id} class="entry" data-testid="opponent">
            <Person player={player}>
              {gameName(game)} ·{" "}
              {player.online ? (
                <span class="online">{t(["在线", "online"])}</span>
              ) : (
                t(["不在线", "offline"])
              )}
            </Person>
            <Button
              class="queue"
              disabled={busy}
              aria-label={t(["邀请 {name}", "Invite {name}"], { name: player.name })}
              data-testid="invite-again"
              onClick={() => run(openFor(player, game))}
            >
              {t(["邀请", "Invite"])}
            </Button>
          </li>
        ))}
      </ul>
      {!all && recent.length > SHOWN && (
        <Button kind="quiet" small onClick={() => setAll(true)}>
          {t(["还有 {n} 位", "{n} more"], { n: recent.length - SHOWN })}
        </Button>
      )}
    </>
  );
}
