import "./table.brush";
import "./table.css";
import { Travel, useSize } from "../../ui";
import { Actions, Tips, TurnLine, Verdict } from "./Controls";
import type { Props } from "./cards";
import { useCommentary } from "./commentary";
import { Hand } from "./Hand";
import { useKeys } from "./keys";
import { type Layout, layoutFor } from "./layout";
import { Moment } from "./Moment";
import { type Player, usePlayer } from "./player";
import { Scenery } from "./Scenery";
import { Nameplate, Opponent, Spot } from "./Seat";
import { Strip } from "./Strip";
import { cardsLeft } from "./words";

function Surface({ table, player, layout }: { table: Props; player: Player; layout: Layout }) {
  const bottom = table.seat ?? 0;
  const turnLine = <TurnLine table={table} player={player} />;
  return (
    <Travel class={`ddz-table ${layout.shape}`} when={table.view} animate={table.fresh > 0}>
      <Strip table={table} />
      <div class="ddz-mat">
        <Scenery />
        <i class="ddz-deck" data-place="deck" />
        {/* Play goes anticlockwise, so the next seat is on the right. */}
        <Opponent table={table} seat={(bottom + 2) % 3} side="left" />
        <Opponent table={table} seat={(bottom + 1) % 3} side="right" />
        <div class="ddz-near">
          {player.active && turnLine}
          <div class="ddz-own">
            {player.deciding ? (
              <Actions table={table} player={player} />
            ) : (
              <Spot table={table} seat={bottom} />
            )}
          </div>
        </div>
        <Moment table={table} />
      </div>
      <div class="ddz-rail lacquer">
        <Tips table={table} player={player} />
        {player.active ? (
          <Verdict table={table} player={player} />
        ) : (
          <div class="ddz-verdict">{turnLine}</div>
        )}
        <Hand table={table} seat={bottom} player={player} layout={layout} />
        <div class={`ddz-self ${layout.shape === "tall" ? "" : "plates-stacked"}`}>
          <Nameplate table={table} seat={bottom} />
          <span class="ddz-left">{cardsLeft(table.view.counts[bottom] ?? 0)}</span>
        </div>
      </div>
    </Travel>
  );
}

export function Table(table: Props) {
  const [box, size] = useSize();
  const layout = size && layoutFor(size, table.openViews !== null);
  const player = usePlayer(table);
  useKeys(table, player);
  useCommentary(table);
  const sizes = layout && {
    "--text": `${layout.text}px`,
    "--card-width": `${layout.card}px`,
    "--slack": `${layout.slack}px`,
    "--seat-room": `${layout.room}px`,
    "--played": `${layout.played}px`,
  };
  return (
    <div
      ref={box}
      class="ddz"
      style={sizes ?? undefined}
      data-testid="doudizhu"
      data-phase={table.view.phase}
      data-sending={player.sending ?? undefined}
    >
      {layout && <Surface table={table} player={player} layout={layout} />}
    </div>
  );
}
