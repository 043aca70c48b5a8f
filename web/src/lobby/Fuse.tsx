import { useState } from "preact/hooks";
import { t } from "../i18n";
import { useNow } from "../shell/hooks";

/** The time left to answer, as a line that burns down. Give it a key for each question. */
export function Fuse({ deadline }: { deadline: number }) {
  const left = Math.max(0, deadline - useNow());
  const [whole] = useState(left || 1);
  const seconds = Math.ceil(left / 1000);
  return (
    <div
      class="fuse"
      role="timer"
      aria-label={t(["还剩 {seconds} 秒", "{seconds} seconds left"], { seconds })}
    >
      <span>
        <i style={{ transform: `scaleX(${Math.min(1, left / whole)})` }} />
      </span>
      {t(["{seconds}秒", "{seconds}s"], { seconds })}
    </div>
  );
}
