// Taps, swipes, double taps and flicks on the hand.

import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { learned } from "../../ui";
import type { Player } from "./player";

const DOUBLE_TAP = 280;
/** In pixels: how far a flick rises, and how far a swipe may stray and keep to its row. */
const FLICK = 40;
const STRAY = 32;

type Pointer = TargetedPointerEvent<HTMLElement>;

const cardIn = (element: unknown) =>
  element instanceof Element ? element.closest<HTMLElement>("[data-id]")?.dataset.id : undefined;

export function useGestures(cards: string[], player: Player) {
  const [swept, setSwept] = useState<string[]>([]);
  const press = useRef<{ id: number; x: number; y: number; from: string; to: string } | null>(null);
  const lastTap = useRef({ card: "", at: -Infinity });
  const releasedAt = useRef(-Infinity);

  function between(from: string, to: string): string[] {
    const ends = [cards.indexOf(from), cards.indexOf(to)];
    return ends.includes(-1) ? [] : cards.slice(Math.min(...ends), Math.max(...ends) + 1);
  }

  /** Follows the pointer. Returns the cards that it has crossed, and whether it is a flick. */
  function follow(event: Pointer) {
    const start = press.current;
    if (start?.id !== event.pointerId) return null;
    const box = event.currentTarget.getBoundingClientRect();
    const rise = start.y - event.clientY;
    const upward = rise > FLICK && rise > Math.abs(event.clientX - start.x);
    // Otherwise a move upward is a swipe from the lower row into the upper one.
    if (upward && (player.selected.includes(start.from) || event.clientY < box.top)) {
      return { card: start.from, crossed: [start.from], flick: true };
    }
    const inside = Math.max(box.top + STRAY, Math.min(event.clientY, box.bottom - STRAY));
    const y = Math.abs(rise) < STRAY ? start.y : inside;
    const moved = Math.hypot(rise, event.clientX - start.x) > 8;
    if (moved) start.to = cardIn(document.elementFromPoint(event.clientX, y)) ?? start.to;
    return { card: start.from, crossed: between(start.from, start.to), flick: false };
  }

  function end() {
    press.current = null;
    setSwept([]);
  }

  const handlers = {
    onPointerDown(event: Pointer) {
      const card = cardIn(event.target);
      if (!card || event.button || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const { pointerId: id, clientX: x, clientY: y } = event;
      press.current = { id, x, y, from: card, to: card };
      setSwept([card]);
    },
    onPointerMove(event: Pointer) {
      const crossed = follow(event)?.crossed;
      if (crossed && crossed.join() !== swept.join()) setSwept(crossed);
    },
    onPointerUp(event: Pointer) {
      const gesture = follow(event);
      if (!gesture) return;
      end();
      const { card, crossed, flick } = gesture;
      const tap = !flick && crossed.length === 1;
      const last = lastTap.current;
      const again = tap && last.card === card && event.timeStamp - last.at < DOUBLE_TAP;
      lastTap.current = { card: tap ? card : "", at: event.timeStamp };
      releasedAt.current = event.timeStamp;
      if ((flick || again) && player.play(card)) learned("doudizhu.flick");
      else if (!flick || !player.selected.includes(card)) player.toggle(crossed);
    },
    onPointerCancel: end,
    onKeyDown() {
      releasedAt.current = -Infinity;
    },
    /** A keyboard or a screen reader clicks with no pointer before it. */
    onClick(event: MouseEvent) {
      const card = cardIn(event.target);
      if (card && event.timeStamp - releasedAt.current > 500) player.toggle([card]);
    },
  };
  return { swept, handlers };
}
