import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Back } from "./Card";
import { briefly, isYou, type Props } from "./position";
import { SKILL_NAMES } from "./Skills";

function headline(table: Props): string {
  const { phase, turn, to_act, must_discard } = table.view;
  const [seat] = to_act;
  if (seat === undefined || !table.toAct.length) return t(["本局结束", "The game is over"]);
  const you = isYou(table, seat);
  const params = { turn, name: briefly(table, seat) };
  if (phase === "copy" || phase === "swap" || phase === "ban") {
    return t(
      you
        ? ["请选择{skill}的目标", "{skill}: your choice"]
        : ["{name} 正在选{skill}目标", "{skill}: {name} is choosing"],
      { ...params, skill: t(SKILL_NAMES[phase]) },
    );
  }
  if (!you) return t(["第 {turn} 回合，轮到 {name}", "Turn {turn}: {name} to play"], params);
  return must_discard
    ? t(["第 {turn} 回合，该你弃牌了", "Turn {turn}: your discard"], params)
    : t(["第 {turn} 回合，该你出牌了", "Turn {turn}: your move"], params);
}

interface StatusProps {
  table: Props;
  /** What to do next, or what has just happened. */
  note: string;
  /** A button, if the move needs one. */
  children: ComponentChildren;
}

export function Status({ table, note, children }: StatusProps) {
  const { deck_count: n, to_act } = table.view;
  const yours = table.toAct.length > 0 && to_act.some((seat) => isYou(table, seat));
  return (
    <div class={`qqx-status ${yours ? "yours" : ""}`}>
      <span
        class="qqx-deck"
        role="img"
        aria-label={t(["牌堆还有 {n} 张", "{n} cards in the deck"], { n })}
        data-place="deck"
      >
        <Back />
        <b>{n}</b>
      </span>
      <p>
        <strong data-testid="status">{headline(table)}</strong>
        <small>{note}</small>
      </p>
      {children}
    </div>
  );
}
