import { gameInfo, gameName } from "../shell/games";
import { optionWords } from "../shell/options";
import type { GameInfo, OptionValues } from "../wire.generated";
import type { Pool } from "./search";

/** A game has a queue for each value of its `preset` option, or else just one. */
export const poolsOf = ({ name, options }: GameInfo): Pool[] =>
  (options.preset ?? [null]).map((value, index) => ({
    game: name,
    preset: index ? String(value) : null,
  }));

export function presetName({ game, preset }: Pool): string | null {
  const value = preset ?? gameInfo(game)?.options.preset?.[0];
  return value === undefined ? null : optionWords(game, "preset").choice(value).name;
}

export const poolName = (pool: Pool) =>
  [gameName(pool.game), presetName(pool)].filter(Boolean).join(" · ");

/** The name of a table's or a match's game, with its preset unless that is the usual one. */
export function variantName({ game, options }: { game: string; options: OptionValues }): string {
  const usual = options.preset === gameInfo(game)?.options.preset?.[0] || !options.preset;
  return usual ? gameName(game) : poolName({ game, preset: String(options.preset) });
}
