import { named, wordOf } from "../generic/entry";
import { type Text, t } from "../i18n";
import type { OptionValues } from "../wire.generated";
import { entries, gameInfo } from "./games";

type Value = OptionValues[string];

const SWITCH = new Map<Value, Text>([
  [false, ["关", "Off"]],
  [true, ["开", "On"]],
]);

/** An option's words. The server names what the page cannot know, such as a host's card pack. */
export function optionWords(game: string, option: string) {
  const label = entries.get(game)?.options[option];
  const info = gameInfo(game);
  const title = label?.name ?? wordOf(info, option);
  return {
    name: title ? t(title) : option,
    applies: (options: OptionValues, solo: boolean) => label?.applies?.(options, solo) ?? true,
    choice(value: Value) {
      const words = label?.values[String(value)];
      const name =
        words?.name ??
        named(info?.value_names[option], String(value)) ??
        wordOf(info, String(value)) ??
        SWITCH.get(value);
      return {
        value,
        name: name ? t(name) : String(value),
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
