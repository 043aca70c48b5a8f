import { t } from "../../i18n";
import { baseOf } from "./faces";
import { ComboRow } from "./Members";
import type { Props } from "./position";

interface Entry {
  combo: string;
  points: number;
  missing: string[];
}

/** The combos of which a seat has some members but not all, nearest first. */
function begun({ content, view }: Props, seat: number): Entry[] {
  const held = (view.tables[seat] ?? []).map((card) => baseOf(content, card));
  return Object.entries(content.combos)
    .flatMap(([combo, { members, points }]) => {
      const missing = members.filter((card) => !held.includes(card));
      return missing.length && missing.length < members.length ? [{ combo, points, missing }] : [];
    })
    .sort((a, b) => a.missing.length - b.missing.length || b.points - a.points);
}

/** A seat's combos: begun, finished and dead. */
export function Progress({ table, seat }: { table: Props; seat: number }) {
  const { content, view } = table;
  const finished = view.breakdowns[seat]?.combos ?? [];
  const open = begun(table, seat);
  const live = open.filter(({ combo }) => view.reachable[seat]?.includes(combo));
  const dead = open.filter((entry) => !live.includes(entry));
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
    <div class="qqx-progress">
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
          <summary>{t(["已凑不成 {n}", "Out of reach: {n}"], { n: dead.length })}</summary>
          {rows(dead)}
        </details>
      )}
    </div>
  );
}
