import "./table.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useMemo } from "preact/hooks";
import type { GameScreens, TableProps } from "../games/contract";
import { t } from "../i18n";
import { Button } from "../ui";
import { Company, Plate, type Sitter } from "./Plate";
import { seatNames } from "./seats";

export type GameProps = TableProps<never, never, never, never>;

interface Props {
  game: string;
  screens: GameScreens;
  sitters: (Sitter | null)[];
  table: Omit<TableProps, "names" | "Plate">;
  /** Whatever else needs the game's props and plates, such as its Breakdown. */
  children?: (props: GameProps) => ComponentChildren;
}

/** A game's Table with its plates, for a live match or a replay. It goes in a `.table-screen`. */
export function Board({ game, screens, sitters, table, children }: Props) {
  const [failure] = useErrorBoundary(console.error);
  const names = seatNames(sitters);
  // The shell carries a game's data without knowing its types.
  const props = { ...table, names, Plate } as GameProps;
  // Clocks, chat and moves that wait their turn redraw the plates, and leave the cards alone.
  const drawn = useMemo(
    () => <screens.Table {...props} />,
    [screens, names.join(), ...Object.values(table)],
  );
  if (failure) {
    return (
      <main class="board failed">
        <p>{t(["画面出错了，牌局还在。", "The page failed to draw. Your game is safe."])}</p>
        <Button kind="primary" onClick={() => location.reload()}>
          {t(["刷新页面", "Reload"])}
        </Button>
      </main>
    );
  }
  return (
    <Company.Provider value={{ game, sitters, names, toAct: table.toAct, own: table.seat }}>
      <main class="board">{drawn}</main>
      {children?.(props)}
    </Company.Provider>
  );
}
