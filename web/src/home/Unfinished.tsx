import { useState } from "preact/hooks";
import { list, t } from "../i18n";
import { api, me } from "../net";
import { gameName } from "../shell/games";
import { useLoaded } from "../shell/hooks";
import { seatNames } from "../table/seats";
import { Button, Icon } from "../ui";
import type { TableCard } from "../wire.generated";

const SHOWN = 2;

function company({ phase, seats }: TableCard): string {
  if (phase === "waiting") return t(["等待开局", "Waiting to start"]);
  const others = seatNames(seats).filter((_, seat) => seats[seat]?.player?.id !== me.value?.id);
  return t(["对手：{names}", "With {names}"], { names: list(others) });
}

export function Unfinished() {
  const [all, setAll] = useState(false);
  const { value: tables } = useLoaded(me.value?.id ?? null, () =>
    api<TableCard[]>("GET", "me/tables"),
  );
  if (!tables?.length) return null;
  return (
    <section class="unfinished" aria-label={t(["没打完的牌局", "Unfinished games"])}>
      {tables.slice(0, all ? undefined : SHOWN).map((table) => (
        <a key={table.id} class="panel row" href={`#/t/${table.id}`} data-testid="unfinished">
          <b>{gameName(table.game)}</b>
          <span class="soft grow">{company(table)}</span>
          <span class="unfinished-go">{t(["继续", "Resume"])}</span>
          <Icon name="next" />
        </a>
      ))}
      {!all && tables.length > SHOWN && (
        <Button kind="quiet" small onClick={() => setAll(true)}>
          {t(["还有 {n} 桌", "{n} more"], { n: tables.length - SHOWN })}
        </Button>
      )}
    </section>
  );
}
