import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button, type IconName, learned, type Size, sound, Travel } from "../../ui";
import { advisedCards, useAdvice } from "./advice";
import { Banners } from "./Banners";
import { faceOf, SEASONS } from "./faces";
import { Inspect } from "./Inspect";
import { useKeys } from "./keys";
import { cardSize, layoutFor } from "./layout";
import { Aside, PANELS, type Panel, PanelSheet } from "./Panels";
import { knownHand, type Move, movesOf, type Props, sides } from "./position";
import { Hand, Pool } from "./Rows";
import { HeldCards, Seat } from "./Seat";
import { Status } from "./Status";
import type { Line } from "./story";
import { Targets } from "./Targets";
import { Tips } from "./Tips";

/** What to do next, or else the last move. */
function noteFor(table: Props, lines: Line[], chosen: string | null, takes: Move[]): string {
  const { view, turn, content } = table;
  if (turn && view.must_discard)
    return t(["没有同季的牌：弃一张，再摸一张", "No pair: discard and draw"]);
  if (turn && chosen) {
    const season = t(SEASONS[faceOf(content, chosen).season]);
    return takes.length
      ? t(["点一张亮起的牌", "Take one of the lit cards"])
      : t(["卡池里没有{season}季的牌", "The pool has no {season} card"], { season });
  }
  if (view.any_season) return t(["本回合不限季节", "Any season matches this turn"]);
  const moves = lines.filter(({ event }) => event.t === "take" || event.t === "discard");
  return moves.pop()?.text ?? t(["同季的两张牌配成一对", "Pair two cards of one season"]);
}

interface PlayProps {
  table: Props;
  lines: Line[];
  size: Size;
  /** The cards of a move that is on its way to the server. */
  sent: string[];
}

/** The table from the deal to the last take. */
export function Play({ table, lines, size, sent }: PlayProps) {
  const { view, content, turn } = table;
  const [near, far] = sides(table);
  const hand = knownHand(table, near);
  const layout = layoutFor(size, hand.length, view.pool.length);

  const [choice, setChoice] = useState<string | null>(null);
  const [panel, setPanel] = useState<Panel | null>(null);
  // The target sheet can be put aside to look at the table, for this one decision.
  const [asideAt, setAsideAt] = useState(-1);
  // In a replay, only the coach chooses.
  const wanted = table.ask ? choice : (advisedCards(table)[0] ?? null);
  const chosen = wanted !== null && hand.includes(wanted) ? wanted : null;
  useAdvice(table, ([card = null]) => {
    setChoice(view.choosing ? null : card);
    setAsideAt(-1);
  });
  useKeys(chosen, turn, () => setChoice(null));

  const moves = view.phase === "play" ? movesOf(table) : [];
  const offered = moves.filter(({ cards }) => cards[0] === chosen);
  const takes = offered.filter(({ verb }) => verb === "take");
  const discard = offered.find(({ verb }) => verb === "discard");
  const targeting = turn !== null && view.choosing !== null;
  const aiming = targeting && asideAt !== table.events.length;
  const covered = aiming || panel !== null;

  const choose = (id: string) => {
    sound("tap");
    setChoice(id === chosen ? null : id);
  };
  // The tap or key that skips a bot's pause brings this turn on, and must not also answer it.
  const shownAt = useMemo(() => performance.now(), [view]);
  const play = async ({ action, verb, cards }: Move, press: Event) => {
    if (press.timeStamp < shownAt) return;
    sound("tap");
    learned("qianqiuxi.hand");
    learned(`qianqiuxi.${verb}`);
    // A discarded card may be drawn again.
    if ((await table.act(action)) && verb === "discard")
      setChoice((now) => (now === cards[0] ? null : now));
  };

  const tool = (icon: IconName, opens: Panel) => (
    <Button
      kind="quiet"
      icon={icon}
      class="qqx-tool"
      data-testid={`open-${opens.kind}`}
      onClick={() => {
        learned(`qianqiuxi.${opens.kind}`);
        setPanel(opens);
      }}
    >
      {t(PANELS[opens.kind])}
    </Button>
  );
  const seat = (index: number) => ({
    table,
    seat: index,
    size: layout.tabled,
    onOpen: () => setPanel({ kind: "cards", seat: index }),
  });
  const tools = (
    <>
      {!layout.aside && tool("star", { kind: "combos", seat: near })}
      {!layout.aside && tool("log", { kind: "log" })}
      {tool("book", { kind: "book" })}
    </>
  );
  const style = {
    ...cardSize(layout.tabled),
    "--rows": layout.tabled.rows,
    "--gap": `${layout.gap}px`,
    "--aside": `${layout.aside}px`,
  };

  return (
    <>
      <Inspect content={content} table={table} delay={layout.aside ? 200 : 800}>
        <div class={`qqx-play ${layout.shape} ${layout.roomy ? "roomy" : ""}`} style={style}>
          <Travel class="qqx-board" when={view} animate={table.fresh > 0}>
            <Seat {...seat(far)} side="far" middle={<HeldCards {...seat(far)} />}>
              <Banners table={table} lines={lines} seat={far} covered={covered} />
            </Seat>
            <div class="qqx-tray lacquer">
              <Pool table={table} size={layout.pool} takes={takes} sent={sent} onTake={play} />
              <Status table={table} note={noteFor(table, lines, chosen, takes)}>
                {discard && (
                  <Button
                    kind="gold"
                    small
                    class={discard.action === table.advice?.action ? "advised" : ""}
                    data-testid="discard"
                    onClick={(press) => play(discard, press)}
                  >
                    {t(["弃牌", "Discard"])}
                  </Button>
                )}
                {targeting && (
                  <Button kind="gold" small data-testid="aim" onClick={() => setAsideAt(-1)}>
                    {t(["选目标", "Choose"])}
                  </Button>
                )}
              </Status>
            </div>
            <Seat {...seat(near)} side="near" middle={tools}>
              <Banners table={table} lines={lines} seat={near} covered={covered} />
              <Tips table={table} chosen={takes.length > 0} layout={layout} />
              <i class="qqx-source" data-place={`hand-${near}`} />
            </Seat>
            {hand.length > 0 && (
              <Hand
                table={table}
                size={layout.hand}
                cards={hand}
                moves={moves}
                chosen={chosen}
                onChoose={choose}
              />
            )}
          </Travel>
          {layout.aside > 0 && <Aside table={table} lines={lines} />}
        </div>
      </Inspect>
      {panel && <PanelSheet table={table} lines={lines} panel={panel} onChange={setPanel} />}
      {aiming && (
        <Targets
          key={table.events.length}
          table={table}
          onClose={() => setAsideAt(table.events.length)}
        />
      )}
    </>
  );
}
