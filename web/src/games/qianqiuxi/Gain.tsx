// A move's preview: laid over a card, and in words.

import { language, list, t } from "../../i18n";
import { comboName, signed } from "./faces";
import { SKILL_NAMES } from "./Skills";
import type { Content, Preview } from "./wire.generated";

export function gainWords(content: Content, preview: Preview): string[] {
  const { points, combos, opponent_points, opponent_lost, then } = preview;
  const names = (ids: string[]) => list(ids.map((id) => comboName(content, id)));
  return [
    points && t(["你 {n}", "You {n}"], { n: signed(points) }),
    opponent_points && t(["对方 {n}", "They {n}"], { n: signed(opponent_points) }),
    !points && !opponent_points && t(["眼下不影响分数", "No change to the scores yet"]),
    combos.length && t(["完成{all}", "Makes {all}"], { all: names(combos) }),
    opponent_lost.length && t(["拆散{all}", "Breaks {all}"], { all: names(opponent_lost) }),
    then && t(["接着{skill}", "Then: {skill}"], { skill: t(SKILL_NAMES[then]) }),
  ].filter((words) => typeof words === "string");
}

/** The combos' names, as far as a card of this height has room for them. */
function winLines(content: Content, { combos, then }: Preview, height: number): string[] {
  const n = combos.length;
  if (!n) return then ? [t(SKILL_NAMES[then])] : [];
  const worth = (id: string) => content.combos[id]?.points ?? 0;
  const names = [...combos].sort((a, b) => worth(b) - worth(a)).map((id) => comboName(content, id));
  // An English name takes two lines, so only the richest is given.
  const room = language.value === "en" ? 1 : height < 88 ? 2 : 3;
  if (n <= room) return names;
  const shown = Math.max(1, room - 1);
  return [...names.slice(0, shown), t(["另 {n} 个", "+{n} more"], { n: n - shown })];
}

interface Props {
  content: Content;
  preview: Preview;
  height: number;
}

export function Gain({ content, preview, height }: Props) {
  const lines = winLines(content, preview, height);
  return (
    <>
      <span class={`qqx-gain ${preview.combos.length ? "rich" : ""}`} data-testid="gain">
        {signed(preview.points)}
      </span>
      {lines.length > 0 && (
        <span class="qqx-wins">
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </span>
      )}
    </>
  );
}
