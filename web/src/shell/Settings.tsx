import { type Language, language, t } from "../i18n";
import { Choice, Switch } from "../ui";
import { muted, voice } from "../ui/sound";
import { theme } from "./document";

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
