// Storage can be missing, full, or throw at the first touch (private windows, some web views).
// What is written then lasts as long as the page does.

import { type Signal, signal } from "@preact/signals";

function shelf(open: () => Storage) {
  const unsaved = new Map<string, unknown>();
  return {
    read<T>(key: string, fallback: T): T {
      if (unsaved.has(key)) return (unsaved.get(key) as T) ?? fallback;
      try {
        return JSON.parse(open().getItem(`paizhuo.${key}`) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    write(key: string, value: unknown): void {
      try {
        open().setItem(`paizhuo.${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const browserStorage = shelf(() => localStorage);
export const tabStorage = shelf(() => sessionStorage);

/** A signal that this browser remembers. Make it once, at a module's top level. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const value = signal(browserStorage.read(key, initial));
  let saved = value.peek();
  value.subscribe((next) => {
    if (next !== saved) browserStorage.write(key, next);
    saved = next;
  });
  return value;
}
