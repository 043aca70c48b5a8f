import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Draws a long list a frame late, so that the tap which asked for it is answered first. */
export function Later({ children }: { children: ComponentChildren }) {
  const [due, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return due ? children : null;
}
