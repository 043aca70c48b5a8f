import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";

interface Note {
  text: string;
  key: number;
}

const shown = signal<Note | null>(null);
const spoken = signal<Note[]>([]);
// An open <dialog> covers and silences the rest of the page, so only the newest outlet speaks.
const outlets = signal<string[]>([]);
let timer: ReturnType<typeof setTimeout> | undefined;
let count = 0;

export function toast(text: string): void {
  shown.value = { text, key: ++count };
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = null;
  }, 3500);
}

/** Says something to screen readers only. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-3), { text, key: ++count }];
}

export function Toasts() {
  const id = useId();
  useLayoutEffect(() => {
    outlets.value = [...outlets.value, id];
    spoken.value = [];
    return () => {
      outlets.value = outlets.value.filter((other) => other !== id);
      spoken.value = [];
    };
  }, [id]);
  const newest = outlets.value[outlets.value.length - 1] === id;
  return (
    <>
      <div class="toasts" aria-live="assertive">
        {newest && shown.value && (
          <p key={shown.value.key} data-testid="toast">
            {shown.value.text}
          </p>
        )}
      </div>
      <div class="sr-only" aria-live="polite">
        {newest && spoken.value.map((note) => <p key={note.key}>{note.text}</p>)}
      </div>
    </>
  );
}
