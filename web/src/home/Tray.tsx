import type { ComponentChildren } from "preact";
import type { GameEntry } from "../games/contract";
import { t } from "../i18n";

/** A game's emblem and name. The children are the buttons that start it. */
export function Tray({ entry, children }: { entry: GameEntry; children: ComponentChildren }) {
  return (
    <section class="game tray lacquer" aria-label={t(entry.name)}>
      <div class="game-emblem" aria-hidden="true">
        <entry.Emblem />
      </div>
      <div class="game-words">
        <h2 class={entry.name[0].length > 4 ? "brush long" : "brush"}>{t(entry.name)}</h2>
        <p class="soft">{t(entry.tagline)}</p>
      </div>
      <div class="game-actions">{children}</div>
    </section>
  );
}
