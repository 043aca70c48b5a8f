import { useEffect, useLayoutEffect } from "preact/hooks";

const HAND = ".qqx-hand button";
const POOL = ".qqx-pool button";
const NEXT = ".qqx-pool .lit, .qqx-status .button";

const OFFERS = ".qqx-before .qqx-offer";
const TICKED = `${OFFERS}[aria-pressed=true]`;
const CONFIRM = ".qqx-footer .primary:enabled";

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

/** Whether the keyboard was used last. It outlasts a screen, as from the draft to the deal. */
let typing = false;

function useKeyboard(keys: Record<string, () => void>): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      typing = true;
      const taken = (event.target as Element).closest("dialog, input, .qqx-aside");
      // The focus follows the move, so a held Enter would play turn after turn.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const run = keys[event.key];
      if (!run || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      run();
    };
    const onPointer = () => {
      typing = false;
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointerdown", onPointer);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("pointerdown", onPointer);
    };
  }, []);
}

const steering = () => typing && !document.querySelector("dialog[open]");
const focusLost = () => document.activeElement?.matches("body, :disabled");

/**
 * Arrows move among the cards, a digit chooses a hand card, and Escape puts it back. For someone
 * at the keyboard, the focus then follows the move: hand, pool, and back to the hand.
 */
export function useKeys(chosen: string | null, turn: unknown, putBack: () => void): void {
  const digits = [..."1234567890"].map((digit, index) => [digit, () => all(HAND)[index]?.click()]);
  useKeyboard({
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => focusFirst(NEXT, POOL),
    ArrowDown: focusHand,
    Escape: () => {
      focusHand();
      putBack();
    },
    ...Object.fromEntries(digits),
  });
  useLayoutEffect(() => {
    if (!steering() || !turn) return;
    if (chosen) focusFirst(NEXT);
    else if (focusLost()) focusHand();
  }, [chosen, turn]);
}

function stepOffers(across: number, down: number): void {
  const offers = all(OFFERS);
  const at = offers.indexOf(document.activeElement as HTMLElement);
  const columns = offers.filter(({ offsetTop }) => offsetTop === offers[0]?.offsetTop).length;
  const next = at + across + down * columns;
  if (at < 0) focusFirst(TICKED, OFFERS);
  else if (next >= offers.length) focusFirst(CONFIRM);
  else offers[next]?.focus();
}

/** Arrows move among the rares on offer, and past the last one to the button that confirms. */
export const useOfferKeys = () =>
  useKeyboard({
    ArrowLeft: () => stepOffers(-1, 0),
    ArrowRight: () => stepOffers(1, 0),
    ArrowUp: () => stepOffers(0, -1),
    ArrowDown: () => stepOffers(0, 1),
  });

/** The focus follows a draft pick: from the ticked rare to its button, and back to the offer. */
export function useDraftKeys(): void {
  useOfferKeys();
  useLayoutEffect(() => {
    if (!steering()) return;
    if (focusLost()) focusFirst(TICKED, OFFERS);
    else if (document.activeElement?.matches(TICKED)) focusFirst(CONFIRM);
  });
}
