// Names in the brush typeface.

import { useEffect, useState } from "preact/hooks";
import { language } from "../../i18n";
import type { Props } from "./position";

const LACKING = "榣";

/** The typeface lacks one character of the names, so the stylesheet builds it from two others. */
export function Brushed({ text }: { text: string }) {
  if (!text.startsWith(LACKING)) return text;
  return (
    <span>
      <span class="qqx-yao" role="img" aria-label={LACKING} />
      {text.slice(1)}
    </span>
  );
}

/**
 * Whether the brush for combos' names has arrived. It is large, so it waits for the third turn,
 * and an earlier banner is set in the serif.
 */
export function useComboBrush({ view, content }: Props): boolean {
  const [arrived, setArrived] = useState(false);
  const wanted = view.turn > 2 && language.value === "zh";
  useEffect(() => {
    if (!wanted) return;
    const names = Object.values(content.combos).map(({ name }) => name);
    // Not even declared before now: Chrome may fetch a declared face that no text needs.
    import("./combos.brush")
      .then(() => document.fonts.load("1em Brush", names.join("")))
      .then(
        () => setArrived(true),
        () => {},
      );
  }, [wanted]);
  return arrived;
}
