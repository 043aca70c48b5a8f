// A move's preview: laid over a card, and in words.

import { language, signed, t } from "../../i18n";
import { comboName, quoted } from "./faces";
import { SKILL_NAMES } from "./Skills";
import type { Content, Preview } from "./wire.generated";

interface Effect {
  text: string;
  /** Its classes: `good` or `bad` for the mover, and `detail` unless it is a score. */
  look: string;
}

export function effects(content: Content, preview: Preview): Effect[] {
  const { points, combos, opponent_points: theirs, opponent_lost: broken, then } = preview;
  const names = (ids: string[]) => quoted(ids.map((id) => comboName(content, id)));
  const worth = (gain: number) => (gain > 0 ? "good" : "bad");
  return [
    points && { text: t(["你 {n}", "You {n}"], { n: signed(points) }), look: worth(points) },
    theirs && {
      text: t(["对方 {n}", "Opponent {n}"], { n: signed(theirs) }),
      look: worth(-theirs),
    },
    !points && !theirs && { text: t(["暂不影响分数", "No points either way yet"]), look: "" },
    combos.length && {
      text: t(["完成{all}", "Makes {all}"], { all: names(combos) }),
      look: "detail",
    },
    broken.length && {
      text: t(["拆散对方的{all}", "Breaks their {all}"], { all: names(broken) }),
      look: "detail",
    },
    then && {
      text: t(["接着{skill}", "Then: {skill}"], { skill: t(SKILL_NAMES[then]) }),
      look: "detail",
    },
  ].filter((effect): effect is Effect => Boolean(effect));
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
