// A move's preview: laid over a card, and in words.

import { language, list, t } from "../../i18n";
import { comboName, signed } from "./faces";
import { SKILL_NAMES } from "./Skills";
import type { Content, Preview } from "./wire.generated";

export function gainWords(content: Content, preview: Preview): string[] {
  const { points, combos, opponent_points, opponent_lost, then } = preview;
  const names = (ids: string[]) => list(ids.map((id) => comboName(content, id)));
  return [
    t(["你 {n}", "You {n}"], { n: signed(points) }),
    opponent_points && t(["对方 {n}", "They {n}"], { n: signed(opponent_points) }),
    combos.length && t(["完成{all}", "Makes {all}"], { all: names(combos) }),
    opponent_lost.length && t(["拆散{all}", "Breaks {all}"], { all: names(opponent_lost) }),
    then && t(["接着{skill}", "Then: {skill}"], { skill: t(SKILL_NAMES[then]) }),
  ].filter((words) => typeof words === "string");
}

export function Gain({ content, preview }: { content: Content; preview: Preview }) {
  const { points, combos, then } = preview;
  // An English name takes two lines.
  const room = language.value === "zh" ? (combos.length > 3 ? 2 : 3) : 1;
  const more = combos.length - room;
  return (
    <>
      <span class={`qqx-gain ${combos.length ? "rich" : ""}`} data-testid="gain">
        {signed(points)}
      </span>
      {(combos.length > 0 || then) && (
        <span class="qqx-wins">
          {combos.slice(0, room).map((id) => (
            <span key={id}>{comboName(content, id)}</span>
          ))}
          {more > 0 && <span>{t(["另 {more} 个", "+{more} more"], { more })}</span>}
          {then && !combos.length && <span>{t(SKILL_NAMES[then])}</span>}
        </span>
      )}
    </>
  );
}
