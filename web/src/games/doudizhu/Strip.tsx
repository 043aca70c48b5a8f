// The strip above the table: the kitty, the stakes, the card counter and the table's own sheets.

import "./strip.css";
import { useState } from "preact/hooks";
import { language, t } from "../../i18n";
import { stored } from "../../storage";
import { IconButton, Sheet, Switch } from "../../ui";
import { Card, Pile } from "./Card";
import { AutoPass } from "./Controls";
import { highFirst, type Props } from "./cards";
import { PIPS } from "./Face";
import { unseen } from "./history";
import { KEYS } from "./keys";
import { Log } from "./Log";
import { doublers } from "./Seat";
import { BASE, KITTY, rankName } from "./words";

const counting = stored("doudizhu.counter", true);

function RankMark({ rank }: { rank: string }) {
  if (!"BR".includes(rank)) return <>{rank === "T" ? "10" : rank}</>;
  if (language.value === "zh") return <>{rankName(rank).charAt(0)}</>;
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PIPS[rank]} />
    </svg>
  );
}

function Counter({ table: { events, view, options } }: { table: Props }) {
  const counts = unseen(events, view.hand, options.preset !== "simple");
  return (
    <ul
      class="ddz-counter plain-list"
      aria-label={t(["记牌器", "Card counter"])}
      data-testid="counter"
    >
      {counts.map(([rank, count]) => (
        <li key={rank} data-count={count}>
          <span role="img" aria-label={rankName(rank)}>
            <RankMark rank={rank} />
          </span>
          <b>{count}</b>
        </li>
      ))}
    </ul>
  );
}

function Stakes({ table: { view } }: { table: Props }) {
  return (
    <>
      <div class="ddz-kitty" data-place="kitty" data-testid="kitty">
        <span class="sr-only">{t(KITTY)}</span>
        {view.kitty.length ? (
          <Pile cards={highFirst(view.kitty)} />
        ) : (
          [0, 1, 2].map((at) => <Card key={at} />)
        )}
      </div>
      <dl class="ddz-stakes">
        <div>
          <dt>{t(BASE)}</dt>
          <dd key={view.base}>{view.base || "–"}</dd>
        </div>
        <div>
          <dt>{t(["倍数", "Mult."])}</dt>
          <dd key={view.multiplier} data-testid="multiplier">
            ×{view.multiplier}
          </dd>
        </div>
        {/* Doubles count between two seats, so they are no part of the table's multiplier. */}
        {doublers(view) > 0 && (
          <div>
            <dt>{t(["加倍", "Doubles"])}</dt>
            <dd data-testid="doubles">{t(["{n} 家", "{n}"], { n: doublers(view) })}</dd>
          </div>
        )}
      </dl>
    </>
  );
}

function Preferences() {
  return (
    <div class="stack">
      <Switch
        label={t(["记牌器", "Card counter"])}
        hint={t(["每种点数还有几张没露面。", "How many of each rank you have not seen yet."])}
        on={counting.value}
        onChange={(on) => (counting.value = on)}
      />
      <AutoPass
        hint={t([
          "要不起时稍等片刻再过，别人只看到“不出”。",
          "When nothing beats the play, passes after an ordinary pause.",
        ])}
      />
      <dl class="ddz-keys" aria-label={t(["键盘操作", "Keyboard"])}>
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(meaning)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Strip({ table }: { table: Props }) {
  const [open, setOpen] = useState<"log" | "preferences" | null>(null);
  const titles = {
    log: t(["出牌记录", "Move log"]),
    preferences: t(["出牌设置", "Table preferences"]),
  };
  return (
    <div class="ddz-strip lacquer">
      {table.options.preset === "simple" ? (
        <p class="soft">{t(["简易玩法：先出完的赢", "Simple: first one out wins"])}</p>
      ) : (
        <Stakes table={table} />
      )}
      {counting.value && !table.openViews && <Counter table={table} />}
      <div class="ddz-tools">
        <IconButton
          icon="log"
          label={titles.log}
          data-testid="log"
          onClick={() => setOpen("log")}
        />
        <IconButton
          icon="settings"
          label={titles.preferences}
          onClick={() => setOpen("preferences")}
        />
      </div>
      {open && (
        <Sheet title={titles[open]} onClose={() => setOpen(null)}>
          {open === "log" ? <Log table={table} /> : <Preferences />}
        </Sheet>
      )}
    </div>
  );
}
