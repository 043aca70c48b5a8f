import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const HAND = ".qqx-hand button";
const POOL = ".qqx-pool button";
const NEXT = ".qqx-pool .lit, .qqx-status .button";

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

function focusFirst(...selectors: string[]): void {
  selectors.flatMap(all)[0]?.focus();
}

const focusHand = () => focusFirst(`${HAND}.chosen`, `${HAND}:not(.idle)`, HAND);

function step(by: number): void {
  const focused = document.activeElement as HTMLElement;
  const row = [NEXT, POOL, HAND].map(all).find((cards) => cards.includes(focused));
  if (row) row[(row.indexOf(focused) + by + row.length) % row.length]?.focus();
  else focusHand();
}

/**
 * Arrows move among the cards, a digit chooses a hand card, and Escape puts it back. For someone
 * at the keyboard, the focus then follows the move: hand, pool, and back to the hand.
 */
export function useKeys(chosen: string | null, turn: unknown, putBack: () => void): void {
  const typing = useRef(false);
  useEffect(() => {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      ArrowUp: () => focusFirst(NEXT, POOL),
      ArrowDown: focusHand,
      Escape: () => {
        focusHand();
        putBack();
      },
    };
    for (const [index, digit] of [..."1234567890"].entries())
      keys[digit] = () => all(HAND)[index]?.click();
    const onKey = (event: KeyboardEvent) => {
      typing.current = true;
      const taken = (event.target as Element).closest("dialog, input, .qqx-aside");
      // The focus follows the move, so a held Enter would play turn after turn.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const run = keys[event.key];
      if (!run || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      run();
    };
    const onPointer = () => {
      typing.current = false;
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointerdown", onPointer);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("pointerdown", onPointer);
    };
  }, []);

  useLayoutEffect(() => {
    if (!typing.current || !turn || document.querySelector("dialog[open]")) return;
    if (chosen) focusFirst(NEXT);
    else if (document.activeElement === document.body) focusHand();
  }, [chosen, turn]);
}
