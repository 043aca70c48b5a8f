// Names in the brush typeface.

import { useEffect, useState } from "preact/hooks";
import { language } from "../../i18n";
import type { Props } from "./position";

/** The characters that the typeface lacks, each with two whose left and right halves make it. */
const LACKING: Record<string, string> = { 榣: "榴摇", 炤: "烟招" };

export function Brushed({ text }: { text: string }) {
  const letters = [...text];
  if (!letters.some((letter) => LACKING[letter]) || !inBrush(text)) return text;
  return (
    <span>
      {letters.map((letter, index) => {
        const [left, right] = LACKING[letter] ?? "";
        return left ? (
          <span
            key={index}
            class="qqx-joined"
            role="img"
            aria-label={letter}
            data-left={left}
            data-right={right}
          />
        ) : (
          letter
        );
      })}
    </span>
  );
}

/** Matches a text that the faces declared so far can draw. */
let drawable: RegExp | undefined;

function readRanges(): RegExp {
  let ranges = "";
  document.fonts.forEach(({ family, unicodeRange }) => {
    if (family.includes("Brush")) ranges += unicodeRange.replace(/U\+/g, " ");
  });
  const escaped = ranges.replace(/\w+/g, "\\u{$&}").replace(/[, ]/g, "");
  return new RegExp(`^[${escaped}]+$`, "u");
}

/** The brush is cut down to the built-in names. Any other is set wholly in the serif. */
export function inBrush(text: string): boolean {
  drawable ??= readRanges();
  return language.value === "zh" && drawable.test(text);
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
        () => {
          drawable = undefined;
          setArrived(true);
        },
        () => {},
      );
  }, [wanted]);
  return arrived;
}
