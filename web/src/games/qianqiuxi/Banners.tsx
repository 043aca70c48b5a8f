import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../ui";
import { Brushed } from "./Brush";
import { Card } from "./Card";
import { comboName, faceOf } from "./faces";
import type { Props } from "./position";
import { freshLines, type Line } from "./story";

const GLANCE = 2400;
const READING = 4200;
const MOST_COMBOS = 3;

/** One skill's line, or all the combos of one move. */
type Banner = [Line, ...Line[]];

const isCombo = (line: Line) => line.event.t === "combo_won";

function bannersFor(lines: Line[]): Banner[] {
  const [first, ...rest] = lines.filter(isCombo);
  return lines.flatMap((line, at): Banner[] => {
    if (line === first) return [[first, ...rest]];
    return line.title && line.text !== lines[at - 1]?.text ? [[line]] : [];
  });
}

function Combos({ table, lines }: { table: Props; lines: Line[] }) {
  const won = lines
    .flatMap(({ event }) => (event.t === "combo_won" ? [event] : []))
    .sort((a, b) => b.points - a.points);
  const members = table.content.combos[won[0]?.combo ?? ""]?.members ?? [];
  return (
    <>
      <span class="qqx-banner-cards fanned">
        {members.map((id) => (
          <Card key={id} face={faceOf(table.content, id)} cut="bare" />
        ))}
      </span>
      <span class={`qqx-banner-combos ${won.length > 1 ? "several" : ""}`}>
        {won.slice(0, MOST_COMBOS).map(({ combo }, index) => (
          <span key={combo}>
            <Brushed text={comboName(table.content, combo)} />
            {index === MOST_COMBOS - 1 && won.length > MOST_COMBOS && "…"}
          </span>
        ))}
      </span>
      <b class="qqx-banner-points">+{won.reduce((sum, { points }) => sum + points, 0)}</b>
    </>
  );
}

function Skill({ table, line }: { table: Props; line: Line }) {
  const [cause, effect] = (line.cards ?? []).map((id) => faceOf(table.content, id));
  const kind = line.event.t;
  return (
    <>
      <span class="qqx-banner-cards">
        {cause ? (
          <Card face={cause} cut="bare" disabled={kind === "fragile"} />
        ) : (
          <Icon name="again" />
        )}
        {effect && (
          <span aria-hidden="true">{kind === "swap" ? "⇄" : kind === "copy" ? "←" : "→"}</span>
        )}
        {effect && <Card face={effect} cut="bare" disabled={kind.endsWith("ban")} />}
      </span>
      <span>
        <b>{line.title}</b> {line.text}
      </span>
    </>
  );
}

/** What a seat has just done, one banner at a time, over its own table and clear of the play. */
export function Banners({ table, lines, seat }: { table: Props; lines: Line[]; seat: number }) {
  const [queue, setQueue] = useState<Banner[]>([]);
  useLayoutEffect(() => {
    const news = freshLines(table, lines).filter((line) => line.seat === seat);
    const movedOn = !table.fresh || news.some(({ event }) => event.t === "take");
    setQueue((old) => [...(movedOn ? [] : old), ...bannersFor(news)]);
  }, [table.events.length]);

  const [shown] = queue;
  const dismiss = () => setQueue((old) => old.filter((banner) => banner !== shown));
  useEffect(() => {
    if (!shown) return;
    const combos = isCombo(shown[0]);
    const timer = setTimeout(dismiss, combos || shown[0].event.t === "upgrade" ? GLANCE : READING);
    // A combo needs no reading, so a tap anywhere sends it off.
    if (combos) document.addEventListener("click", dismiss);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("click", dismiss);
    };
  }, [shown]);

  if (!shown) return null;
  const [line] = shown;
  return (
    <button
      key={line.index}
      type="button"
      class={`qqx-banner ${isCombo(line) ? "combos lacquer" : ""}`}
      tabIndex={-1}
      data-testid="banner"
      data-event={line.event.t}
      onClick={dismiss}
    >
      {isCombo(line) ? <Combos table={table} lines={shown} /> : <Skill table={table} line={line} />}
      {queue.length > 1 && <Icon name="next" />}
    </button>
  );
}
