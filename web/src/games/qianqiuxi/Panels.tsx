// What can be looked up during play: in sheets, and on a desktop beside the board.

import { useState } from "preact/hooks";
import { type Text, t } from "../../i18n";
import { Choice, Later, Sheet } from "../../ui";
import { Book, Shelf } from "./Book";
import { faceOf, sortedFaces } from "./faces";
import { Inspect } from "./Inspect";
import { Log } from "./Log";
import { Progress } from "./Progress";
import { faceUp, isYou, knownHand, type Props, sides } from "./position";
import type { Line } from "./story";

export type Panel = { kind: "book" | "log" } | { kind: "cards" | "combos"; seat: number };

export const PANELS: Record<Panel["kind"], Text> = {
  book: ["图鉴", "Book"],
  log: ["记录", "Log"],
  cards: ["桌上的牌", "Face-up cards"],
  combos: ["组合", "Combos"],
};

function seatChoices(table: Props) {
  const [near, far] = sides(table);
  const playing = isYou(table, near);
  return [
    { value: near, name: playing ? t(["我方", "Mine"]) : (table.names[near] ?? "") },
    { value: far, name: playing ? t(["对方", "Theirs"]) : (table.names[far] ?? "") },
  ];
}

function SeatCards({ table, seat }: { table: Props; seat: number }) {
  const { content, view, openViews } = table;
  const own = seat === table.seat;
  const tabled = faceUp(table, seat);
  const picks = openViews?.[seat]?.picks ?? view.draft?.picks[seat] ?? (own ? view.picks : []);
  const extras: [Text, string[]][] = [
    [["已知的手牌", "Known cards in hand"], own ? [] : knownHand(table, seat)],
    [["选用的珍稀牌", "Rares picked"], picks],
  ];
  return (
    <Inspect content={content} table={table}>
      {tabled.length ? (
        <Shelf
          faces={tabled.map(({ card }) => faceOf(content, card))}
          disabled={({ id }) => tabled.some(({ card, disabled }) => card === id && disabled)}
        />
      ) : (
        <p class="qqx-empty">{t(["还没有取到牌。", "Nothing taken yet."])}</p>
      )}
      {extras.map(
        ([title, ids]) =>
          ids.length > 0 && (
            <section key={title[1]}>
              <h3 class="qqx-heading">{t(title)}</h3>
              <Shelf faces={sortedFaces(content, ids)} />
            </section>
          ),
      )}
    </Inspect>
  );
}

interface SheetProps {
  table: Props;
  lines: Line[];
  panel: Panel;
  onChange: (panel: Panel | null) => void;
}

export function PanelSheet({ table, lines, panel, onChange }: SheetProps) {
  const title = t(PANELS[panel.kind]);
  return (
    <Sheet
      title={title}
      class="qqx-sheet"
      wide={panel.kind === "book"}
      testId={`sheet-${panel.kind}`}
      onClose={() => onChange(null)}
    >
      {panel.kind === "book" && <Book content={table.content} table={table} />}
      {panel.kind === "log" && (
        <Later>
          <Log lines={lines} />
        </Later>
      )}
      {"seat" in panel && (
        <div class="stack qqx-tabs">
          <Choice
            label={title}
            value={panel.seat}
            choices={seatChoices(table)}
            onChange={(seat) => onChange({ ...panel, seat })}
          />
          <Later key={panel.seat}>
            {panel.kind === "cards" ? (
              <SeatCards table={table} seat={panel.seat} />
            ) : (
              <Progress table={table} seat={panel.seat} />
            )}
          </Later>
        </div>
      )}
    </Sheet>
  );
}

/** Each seat's combos level with its cards, or the log. */
export function Aside({ table, lines }: { table: Props; lines: Line[] }) {
  const [page, setPage] = useState<"combos" | "log">("combos");
  const scrolling = { class: "qqx-scroll", tabIndex: 0 };
  return (
    <div class="qqx-aside qqx-tabs" data-dock>
      <Choice
        label={t(["侧栏", "Side panel"])}
        value={page}
        onChange={setPage}
        choices={(["combos", "log"] as const).map((value) => ({ value, name: t(PANELS[value]) }))}
      />
      {page === "log" ? (
        <section {...scrolling} aria-label={t(PANELS.log)}>
          <Log lines={lines} />
        </section>
      ) : (
        seatChoices(table)
          .reverse()
          .map(({ value, name }) => (
            <section key={value} {...scrolling} aria-label={name} data-testid={`combos-${value}`}>
              <h2>{name}</h2>
              <Progress table={table} seat={value} />
            </section>
          ))
      )}
    </div>
  );
}
