import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../ui";
import { Brushed, inBrush } from "./Brush";
import { Card } from "./Card";
import { comboName, faceOf } from "./faces";
import type { Props } from "./position";
import { freshLines, type Line } from "./story";

const GLANCE = 2400;
const READING = 4200;
const MOST_COMBOS = 3;
const MOST_CARDS = 6;

/** The table makes no sense without these, so they go first and outlast the next move. */
const VITAL: Line["event"]["t"][] = ["swap", "ban", "named_ban", "copy", "redeal", "reveal"];

/** One skill's line, or all the combos of one move. */
type Banner = [Line, ...Line[]];

const isCombo = (line: Line) => line.event.t === "combo_won";
const isVital = ([line]: Banner) => VITAL.includes(line.event.t);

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
  const names = won.slice(0, MOST_COMBOS).map(({ combo }) => comboName(table.content, combo));
  return (
    <>
      <span class="qqx-banner-cards fanned">
        {members.slice(0, MOST_CARDS).map((id) => (
          <Card key={id} face={faceOf(table.content, id)} cut="bare" />
        ))}
      </span>
      <span
        class={`qqx-banner-combos ${won.length > 1 ? "several" : ""}`}
        style={{ "--letters": names.join("").length }}
      >
        {names.map((name, index) => (
          <span key={index} class={inBrush(name) ? "in-brush" : ""}>
            <Brushed text={name} />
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
      <span class="qqx-banner-words">
        <b>{line.title}</b> {line.text}
      </span>
    </>
  );
}

interface BannersProps {
  table: Props;
  lines: Line[];
  seat: number;
  /** A sheet is in the way, so the banner's time does not run. */
  covered: boolean;
}

/** What a seat has just done, one banner at a time, over its own table and clear of the play. */
export function Banners({ table, lines, seat, covered }: BannersProps) {
  const [queue, setQueue] = useState<Banner[]>([]);
  useLayoutEffect(() => {
    // The first position that a page gets is never fresh, though it may follow a redeal.
    const opening = table.view.turn === 1 ? lines.filter(({ turn }) => turn === 0) : [];
    const news = (table.fresh ? freshLines(table, lines) : opening).filter(
      (line) => line.seat === seat,
    );
    const take = news.find(({ event }) => event.t === "take");
    const lasts = (banner: Banner) => !take || (isVital(banner) && banner[0].turn >= take.turn - 1);
    setQueue((old) => {
      const kept = table.fresh ? old.filter(lasts) : [];
      return [...kept, ...bannersFor(news)].sort((a, b) => +isVital(b) - +isVital(a));
    });
  }, [table.events.length]);

  const [shown] = queue;
  const dismiss = () => setQueue((old) => old.filter((banner) => banner !== shown));
  useEffect(() => {
    if (!shown || covered) return;
    const combos = isCombo(shown[0]);
    const timer = setTimeout(dismiss, combos || shown[0].event.t === "upgrade" ? GLANCE : READING);
    // A combo needs no reading, so a tap anywhere sends it off.
    if (combos) document.addEventListener("click", dismiss);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("click", dismiss);
    };
  }, [shown, covered]);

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
