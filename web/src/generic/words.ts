import { type Text, t } from "../i18n";
import type { GameInfo } from "../wire.generated";
import { wordOf } from "./entry";

const COMMON = new Map<string, Text>([
  ["bid", ["叫分", "bid"]],
  ["card", ["牌", "card"]],
  ["cards", ["牌", "cards"]],
  ["deal", ["发牌", "deal"]],
  ["deck", ["牌堆", "deck"]],
  ["discard", ["弃牌", "discard"]],
  ["draw", ["摸牌", "draw"]],
  ["hand", ["手牌", "hand"]],
  ["pass", ["过", "pass"]],
  ["phase", ["阶段", "phase"]],
  ["play", ["出牌", "play"]],
  ["played", ["已出", "played"]],
  ["points", ["得分", "points"]],
  ["round", ["回合", "round"]],
  ["score", ["得分", "score"]],
  ["scores", ["得分", "scores"]],
  ["table", ["桌面", "table"]],
  ["take", ["拿牌", "take"]],
  ["tricks", ["墩数", "tricks"]],
  ["trump", ["将牌", "trump"]],
]);

export interface Words {
  /** A value of the game's, in the player's language if the game has named it. */
  value: (text: string) => string;
  /** The same for a key or a verb, of which the common ones need no naming. */
  label: (text: string) => string;
  action: (action: string) => string;
}

export function wordsFor(info: GameInfo): Words {
  const value = (text: string) => t(wordOf(info, text) ?? [text, text]);
  const label = (text: string) => {
    const pair = wordOf(info, text) ?? COMMON.get(text);
    return pair ? t(pair) : text.replace(/_/g, " ");
  };
  const action = (text: string) =>
    wordOf(info, text) ? value(text) : text.split(" ").map(label).join(" ");
  return { value, label, action };
}
