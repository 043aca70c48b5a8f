// The player's own clock, where a choice takes more than one tap.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { useNow } from "../../shell/hooks";
import { Icon } from "../../ui";
import type { Props } from "./position";

/** Milliseconds for a move to reach the server over a poor connection. */
const HEAD_START = 2000;
const URGENT = 5;

/** Sends what is ticked but not confirmed just before time runs out, or else `atOnce`. */
export function useAutoConfirm(table: Props, action: string | null, atOnce = false): void {
  const due = atOnce && table.turn ? 0 : (table.deadline ?? null);
  // A refusal gives the turn back, and must not set off the same action again.
  const tried = useRef<string | null>(null);
  useEffect(() => {
    if (due === null || action === null || action === tried.current) return;
    const send = () => {
      tried.current = action;
      table.act(action);
    };
    const timer = setTimeout(send, due - HEAD_START - performance.now());
    return () => clearTimeout(timer);
  }, [due, action]);
}

/** For a sheet, which hides the clock on the plate. */
export function Clock({ deadline }: { deadline: number }) {
  const seconds = Math.max(0, Math.ceil((deadline - useNow()) / 1000));
  return (
    <span class={`qqx-clock ${seconds <= URGENT ? "urgent" : ""}`} role="timer">
      <Icon name="clock" />
      {t(["{seconds} 秒", "{seconds} s"], { seconds })}
    </span>
  );
}
