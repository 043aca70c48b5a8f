import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { stored } from "../storage";

const seenTips = stored<string[]>("tips", []);

/** Retires a tip. Call it too when the player has done what the tip teaches. */
export function learned(id: string): void {
  if (!seenTips.peek().includes(id)) seenTips.value = [...seenTips.peek(), id];
}

/** A hint for a first game, shown until it is dismissed. Place it with `class`. */
export function Tip(props: { id: string; class?: string; children: ComponentChildren }) {
  if (seenTips.value.includes(props.id)) return null;
  return (
    <div class={`tip ${props.class ?? ""}`} role="note">
      <span>{props.children}</span>
      <button type="button" onClick={() => learned(props.id)}>
        {t(["知道了", "Got it"])}
      </button>
    </div>
  );
}
