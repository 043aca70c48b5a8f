import { t } from "../i18n";
import type { OptionValues } from "../wire.generated";
import { entries } from "./games";

type Value = OptionValues[string];

/** An option's words. One that a host added, such as a card pack, goes by its own name. */
export function optionWords(game: string, option: string) {
  const label = entries.get(game)?.options[option];
  return {
    name: label ? t(label.name) : option,
    applies: (options: OptionValues, solo: boolean) => label?.applies?.(options, solo) ?? true,
    choice(value: Value) {
      const words = label?.values[String(value)];
      return {
        value,
        name: words ? t(words.name) : String(value),
        hint: words?.hint && t(words.hint),
      };
    },
  };
}

/** The options that have an effect, with their values. */
export const applying = (game: string, options: OptionValues, solo: boolean) =>
  Object.entries(options).filter(([name]) => optionWords(game, name).applies(options, solo));

export const seatName = (seat: number) => t(["{n} 号位", "Seat {n}"], { n: seat + 1 });

export const clockWords = (seconds: number) =>
  seconds ? t(["{seconds}秒", "{seconds}s"], { seconds }) : t(["不限时", "Off"]);
