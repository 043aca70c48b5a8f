import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { baseOf } from "./faces";
import { ComboRow } from "./Members";
import type { Props } from "./position";
import type { Combos, Progress as Started } from "./wire.generated";

type Entry = Pick<Started, "combo" | "missing" | "dead">;

/** Without a seat to ask for, the page can list what is missing, but not judge what is dead. */
function lookUp({ content, view }: Props, seat: number): Entry[] {
  const held = (view.tables[seat] ?? []).map(({ card }) => baseOf(content, card));
  return Object.entries(content.combos)
    .filter(([, { members }]) => members.some((card) => held.includes(card)))
    .map(([combo, { members }]) => {
      return { combo, missing: members.filter((card) => !held.includes(card)), dead: false };
    });
}

function useStarted(table: Props, seat: number): Entry[] {
  const [answer, setAnswer] = useState<Combos | null>(null);
  useEffect(() => {
    let wanted = true;
    table.ask?.<Combos>("combos").then(
      (combos) => wanted && setAnswer(combos),
      () => wanted && setAnswer(null),
    );
    return () => {
      wanted = false;
    };
  }, [table.events.length]);
  return answer?.seats[seat] ?? lookUp(table, seat);
}

/** A seat's combos: begun, finished and dead. */
export function Progress({ table, seat }: { table: Props; seat: number }) {
  const { content, view } = table;
  const finished = view.breakdowns[seat]?.combos ?? [];
  const open = useStarted(table, seat).filter(
    ({ combo, missing }) => missing.length && !finished.some((done) => done.combo === combo),
  );
  const worth = ({ combo }: Entry) => content.combos[combo]?.points ?? 0;
  open.sort((a, b) => a.missing.length - b.missing.length || worth(b) - worth(a));
  const live = open.filter(({ dead }) => !dead);
  const dead = open.filter(({ dead }) => dead);
  const rows = (entries: Entry[]) => (
    <ul class="plain-list">
      {entries.map(({ combo, missing }) => (
        <ComboRow key={combo} id={combo} content={content} cards={missing} table={table} />
      ))}
    </ul>
  );
  if (!finished.length && !open.length) {
    return (
      <p class="qqx-empty">
        {t(["取到牌后，这里会列出能凑的组合。", "Combos appear here once a card has been taken."])}
      </p>
    );
  }
  return (
    <div class="qqx-progress" data-testid="progress">
      {finished.length > 0 && (
        <details open data-testid="finished">
          <summary>{t(["已完成 {n}", "Finished: {n}"], { n: finished.length })}</summary>
          <ul class="plain-list qqx-finished">
            {finished.map(({ combo, points }) => (
              <ComboRow key={combo} id={combo} points={points} content={content} cards={[]} />
            ))}
          </ul>
        </details>
      )}
      {live.length > 0 && (
        <section data-testid="unfinished">
          <h3 class="qqx-heading">{t(["还差这些牌", "Still missing"])}</h3>
          {rows(live)}
        </section>
      )}
      {dead.length > 0 && (
        <details data-testid="dead">
          <summary>{t(["已无望 {n}", "Out of reach: {n}"], { n: dead.length })}</summary>
          {rows(dead)}
        </details>
      )}
    </div>
  );
}
