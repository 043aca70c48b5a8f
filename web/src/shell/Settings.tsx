import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Language, language, t } from "../i18n";
import { stored } from "../storage";
import { Choice, Switch } from "../ui";
import { muted, sound, voice } from "../ui/sound";

const theme = stored<"auto" | "light" | "dark">("theme", "auto");

/** Put before the page's title while the tab is hidden. */
export const summons = signal<string | null>(null);

/** Calls the player, by sound and in a hidden tab's title, for as long as there is a `call`. */
export function useSummons(call: string | null): void {
  useEffect(() => {
    if (!call) return;
    sound("turn");
    summons.value = call;
    return () => {
      if (summons.peek() === call) summons.value = null;
    };
  }, [call]);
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

export function Settings() {
  return (
    <div class="stack">
      <Choice<Language>
        label={t(["语言", "Language"])}
        value={language.value}
        choices={[
          { value: "zh", name: "中文" },
          { value: "en", name: "English" },
        ]}
        onChange={(value) => (language.value = value)}
      />
      <Choice<typeof theme.value>
        label={t(["外观", "Theme"])}
        value={theme.value}
        choices={[
          { value: "auto", name: t(["跟随系统", "System"]) },
          { value: "light", name: t(["宣纸", "Light"]) },
          { value: "dark", name: t(["夜色", "Dark"]) },
        ]}
        onChange={(value) => (theme.value = value)}
      />
      <div>
        <Switch
          label={t(["声音", "Sound"])}
          on={!muted.value}
          onChange={(on) => (muted.value = !on)}
        />
        {!muted.value && (
          <Switch
            label={t(["语音报牌", "Speak the plays"])}
            on={voice.value}
            onChange={(on) => (voice.value = on)}
          />
        )}
      </div>
    </div>
  );
}
