// All that the first download holds of offline play.

import { t } from "../i18n";
import { connection } from "../net";
import { useLasting } from "../shell/hooks";
import type { Release } from "../shell/upgrade";
import { stored } from "../storage";
import { Icon } from "../ui";

/** The player has made an offline copy, and wants it kept up to date. */
export const keepsCopy = stored("offline", false);

export function refreshCopy(release: Release): void {
  // After a failure the old copy is still whole, and the next visit tries again.
  if (keepsCopy.peek()) import("./copy").then((copy) => copy.refresh(release)).catch(() => {});
}

/** The server is out of reach, and there is a copy to play on instead. */
export const useCutOff = () =>
  useLasting(keepsCopy.value && connection.status.value !== "online", 900);

export function OfflineCall() {
  if (!useCutOff()) return null;
  return (
    <section class="unfinished">
      <a class="panel row" href="#/offline" data-testid="offline-call">
        <b class="grow">{t(["连不上服务器", "No connection"])}</b>
        <span class="unfinished-go">{t(["离线练习", "Play offline"])}</span>
        <Icon name="next" />
      </a>
    </section>
  );
}
