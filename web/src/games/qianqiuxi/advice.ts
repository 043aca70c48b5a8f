// The coach's move, in words and on the table.

import { useLayoutEffect } from "preact/hooks";
import { list, type Text, t } from "../../i18n";
import { faceOf } from "./faces";
import type { Props } from "./position";
import type { Content } from "./wire.generated";

const MOVES: Record<string, Text> = {
  take: ["{a} ＋ {b}", "{a} + {b}"],
  discard: ["弃掉「{a}」", "Discard {a}"],
  draft: ["选「{a}」", "Draft {a}"],
  copy: ["复制「{a}」", "Copy {a}"],
  swap: ["换回「{a}」", "Swap for {a}"],
  ban: ["禁用「{a}」", "Ban {a}"],
};

export function moveName(action: string, { content }: { content: Content }): string {
  const [verb = "", ...ids] = action.split(" ");
  const titles = ids.map((id) => faceOf(content, id).title);
  const [a = "", b = ""] = titles;
  if (verb !== "pick") return t(MOVES[verb] ?? [action, action], { a, b });
  if (!ids.length) return t(["不带珍稀牌", "Play with no rares"]);
  return t(["带上{all}", "Pick {all}"], { all: list(titles) });
}

/** The cards of the coach's move, if there is one. */
export const advisedCards = ({ advice }: Props) => advice?.action.split(" ").slice(1) ?? [];

/** Calls `choose` each time that the coach speaks, and brings an offered card into sight. */
export function useAdvice(table: Props, choose: (cards: string[]) => void): void {
  useLayoutEffect(() => {
    if (!table.advice) return;
    const cards = advisedCards(table);
    choose(cards);
    [...document.querySelectorAll<HTMLElement>("[data-offer]")]
      .find(({ dataset }) => cards.includes(dataset.offer ?? ""))
      ?.scrollIntoView({ block: "center" });
  }, [table.advice]);
}
