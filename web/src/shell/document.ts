// The document round the page: its theme, its language and its title.

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { stored } from "../storage";
import { sound } from "../ui";

export const theme = stored<"auto" | "light" | "dark">("theme", "auto");

/** Put before the page's title while the tab is hidden. */
const summons = signal<string | null>(null);

/**
 * Calls the player, by sound and in a hidden tab's title, for as long as there is a `call`.
 * A new `occasion` sounds the same call again.
 */
export function useSummons(call: string | null, occasion?: unknown): void {
  useEffect(() => {
    if (!call) return;
    sound("turn");
    summons.value = call;
    return () => {
      if (summons.peek() === call) summons.value = null;
    };
  }, [call, occasion]);
}

/** Keeps the document's theme, language and title in step, for the life of the page. */
export function dressDocument(): void {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = signal("light");
  const hidden = signal(false);
  const look = () => {
    systemTheme.value = darkSystem.matches ? "dark" : "light";
    hidden.value = document.hidden;
  };
  look();
  darkSystem.addEventListener("change", look);
  document.addEventListener("visibilitychange", look);
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value === "auto" ? systemTheme.value : theme.value;
    root.lang = t(["zh-Hans", "en"]);
    const call = hidden.value && summons.value ? `● ${summons.value} · ` : "";
    document.title = call + t(["牌桌", "Paizhuo"]);
  });
}
