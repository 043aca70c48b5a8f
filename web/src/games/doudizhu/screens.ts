import type { GameScreens } from "../contract";
import { Breakdown } from "./Breakdown";
import { pause } from "./commentary";
import { Rules } from "./Rules";
import { Table } from "./Table";
import { moveName, REFUSALS } from "./words";

export const screens: GameScreens = {
  Table,
  Breakdown,
  Rules,
  moveName,
  refusals: REFUSALS,
  pause,
};
