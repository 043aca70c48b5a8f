import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Text, t } from "../../i18n";
import { Card } from "./Card";
import { faceOf, pointsText, SEASONS } from "./faces";
import { ComboRow, Members } from "./Members";
import { faceUp, type Props } from "./position";
import { Skills } from "./Skills";
import type { Content } from "./wire.generated";

/** With more combos than this, a card lists only its partners, so that it fits a phone. */
const FEW_COMBOS = 4;

const verses = signal<Record<string, Text>>({});

export function Verse({ id }: { id: string }) {
  useEffect(() => {
    import("./art/verses").then(
      (module) => {
        verses.value = module.verses;
      },
      // The details are of use without it.
      () => {},
    );
  }, []);
  const verse = verses.value[id];
  return verse ? <p class="qqx-verse">{t(verse)}</p> : null;
}

interface DetailsProps {
  content: Content;
  id: string;
  table?: Props | undefined;
}

export function Details({ content, id, table }: DetailsProps) {
  const face = faceOf(content, id);
  const tabled =
    table && [...faceUp(table, 0), ...faceUp(table, 1)].find(({ card }) => card === id);
  const resolving = table?.view.slots.some(({ card }) => card === id);
  const combos = Object.entries(content.combos)
    .filter(([, { members }]) => members.includes(face.base))
    .sort(([, a], [, b]) => b.points - a.points)
    .map(([key, { members }]) => ({ key, others: members.filter((card) => card !== face.base) }));
  const partners = [...new Set(combos.flatMap(({ others }) => others))];
  return (
    <>
      <div class="qqx-details-head">
        <Card face={face} disabled={Boolean(tabled?.disabled)} />
        <div>
          <h3>{face.title}</h3>
          <p class="soft">
            {t(SEASONS[face.season])} · {pointsText(face.points)}{" "}
            {face.rare && <span class="tag qqx-gilt">{t(["珍稀", "Rare"])}</span>}
          </p>
          {(!table || tabled) && <Verse id={id} />}
        </div>
      </div>
      <Skills content={content} id={id} tabled={tabled} spent={Boolean(tabled) && !resolving} />
      {combos.length > FEW_COMBOS ? (
        <div>
          <p class="soft">
            {t(["可与这些牌组成 {n} 个组合", "In {n} combos, with"], { n: combos.length })}
          </p>
          <Members content={content} cards={partners} table={table} />
        </div>
      ) : combos.length ? (
        <ul class="plain-list">
          {combos.map(({ key, others }) => (
            <ComboRow key={key} id={key} content={content} cards={others} table={table} />
          ))}
        </ul>
      ) : (
        <p class="soft">{t(["在这些牌包里没有组合", "Not part of any combo in these packs"])}</p>
      )}
    </>
  );
}
