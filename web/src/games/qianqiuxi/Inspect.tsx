import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { learned } from "../../ui";
import { Details } from "./Details";
import type { Props } from "./position";
import type { Content } from "./wire.generated";

const LONG_PRESS = 400;
const MARGIN = 8;

const cardAt = (event: Event) => (event.target as Element).closest<HTMLElement>("[data-face]");

function covers(box: HTMLElement | null, { clientX: x, clientY: y }: PointerEvent): boolean {
  const area = box?.getBoundingClientRect();
  return Boolean(area && x >= area.left && x <= area.right && y >= area.top && y <= area.bottom);
}

/** Over the dock if there is one, else beside the card, else at the screen's far end. */
function position(box: HTMLElement, card: DOMRect, dock: DOMRect | undefined) {
  if (dock) box.style.width = `${dock.width}px`;
  const { offsetWidth: width, offsetHeight: height } = box;
  const lowest = innerHeight - height - MARGIN;
  const beside = [card.right + MARGIN, card.left - MARGIN - width].find(
    (x) => x >= 0 && x + width <= innerWidth,
  );
  const farEnd = card.top + card.bottom > innerHeight ? MARGIN : lowest;
  const top = dock ? dock.bottom - height : beside === undefined ? farEnd : card.top;
  box.style.left = `${dock?.left ?? beside ?? (innerWidth - width) / 2}px`;
  box.style.top = `${Math.max(MARGIN, Math.min(top, lowest))}px`;
}

interface InspectProps {
  content: Content;
  table?: Props | undefined;
  /** How long the mouse or the focus rests on a card before its details show. */
  delay?: number;
  children: ComponentChildren;
}

/**
 * Shows the details of any `data-face` inside it on hover, focus or a long press, and on a tap
 * where `data-peek` says that a tap has no other use. They cover `data-dock`, if there is one.
 */
export function Inspect({ content, table, delay = 250, children }: InspectProps) {
  const [card, setCard] = useState<HTMLElement | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = root.current;
    if (!element) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hovered: HTMLElement | null = null;
    // The click that ends this press is not meant for the card.
    let held = false;
    const show = (next: HTMLElement | null) => {
      clearTimeout(timer);
      setCard(next);
    };
    const showSoon = (next: HTMLElement | null, wait: number, pressed = false) => {
      show(null);
      if (!next) return;
      timer = setTimeout(() => {
        held = pressed;
        if (pressed) learned("qianqiuxi.hold");
        setCard(next);
      }, wait);
    };
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => unknown,
    ) => {
      element.addEventListener(type, listener, true);
      return () => element.removeEventListener(type, listener, true);
    };
    const removers = [
      // Not pointerover, which also fires when a card comes to lie under a resting mouse.
      on("pointermove", (event) => {
        if (event.pointerType !== "mouse" || cardAt(event) === hovered) return;
        hovered = cardAt(event);
        showSoon(hovered, delay);
      }),
      on("pointerout", (event) => {
        if (event.pointerType !== "mouse" || hovered?.contains(event.relatedTarget as Node)) return;
        hovered = null;
        show(null);
      }),
      on("pointerdown", (event) => {
        // A finger that puts the details away must not play a card that they hid.
        held = event.pointerType !== "mouse" && covers(box.current, event);
        showSoon(event.pointerType === "mouse" ? null : cardAt(event), LONG_PRESS, true);
      }),
      on("pointerup", () => clearTimeout(timer)),
      on("pointercancel", () => clearTimeout(timer)),
      on("contextmenu", (event) => cardAt(event) && event.preventDefault()),
      on("click", (event) => {
        if (held) event.stopPropagation();
        else if (cardAt(event)?.dataset.peek) show(cardAt(event));
        held = false;
      }),
      on("focusin", (event) => {
        if (cardAt(event)?.matches(":focus-visible")) showSoon(cardAt(event), delay);
      }),
      on("focusout", () => setCard(null)),
      on("keydown", () => {
        held = false;
        show(null);
      }),
    ];
    return () => {
      clearTimeout(timer);
      for (const remove of removers) remove();
    };
  }, [delay]);

  useLayoutEffect(() => {
    if (!card || !box.current) return;
    if (!card.isConnected) return setCard(null);
    const dock = root.current?.querySelector("[data-dock]")?.getBoundingClientRect();
    const place = () => box.current && position(box.current, card.getBoundingClientRect(), dock);
    // The verse arrives late, and makes the box taller.
    const observer = new ResizeObserver(place);
    observer.observe(box.current);
    place();
    return () => observer.disconnect();
  });

  const id = card?.dataset.face;
  return (
    <div ref={root} class="qqx-inspect">
      {children}
      <div aria-live="polite">
        {id && (
          <div ref={box} class="qqx-details" data-testid="details">
            <Details content={content} id={id} table={table} />
          </div>
        )}
      </div>
    </div>
  );
}
