// Bombs, rockets, planes and springs get a moment. Taps go through it, so it holds nobody up.

import "./moment.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Props } from "./cards";
import { freshOf } from "./history";
import type { Event } from "./wire.generated";
import { PLAY_NAMES, SPRINGS } from "./words";

type Kind = "bomb" | "rocket" | "plane" | "spring" | "anti_spring";

const LENGTH = 1400;
const NAMES = { ...PLAY_NAMES, ...SPRINGS };

export function momentOf(event: Event): Kind | null {
  if (event.t === "end") return event.spring;
  if (event.t !== "play") return null;
  if (event.type === "bomb" || event.type === "rocket") return event.type;
  return event.type.startsWith("plane") ? "plane" : null;
}

/** Sparks or petals, each with its own direction and reach. */
const scatter = (count: number) =>
  Array.from({ length: count }, (_, at) => (
    <i key={at} style={`--angle:${at * 137.5}deg;--reach:${2.2 + ((at * 7) % 5) * 0.42}em`} />
  ));

function Kite() {
  return (
    <svg class="ddz-kite" viewBox="0 0 120 100" aria-hidden="true">
      <path d="M56 50 2 28l30 22L2 72z" fill="#211b18" stroke="#e0b866" />
      <path
        d="M92 46C90 22 66 4 34 2c16 14 22 28 22 48s-6 34-22 48c32-2 56-20 58-44z"
        fill="#27485c"
        stroke="#e0b866"
      />
      <path d="M82 42Q76 22 54 12q12 14 12 30m16 16Q76 78 54 88q12-14 12-30" fill="#b3301f" />
      <path d="M42 50q36-17 62-5l12 5-12 5q-26 12-62-5" fill="#fcf7ea" stroke="#211b18" />
      <path d="M94 42q7 1 10 3l12 5-12 5q-3 2-10 3 5-8 0-16" fill="#b3301f" />
    </svg>
  );
}

export function Moment({ table: { events, fresh } }: { table: Props }) {
  // Kept here, so that the next move does not cut it short.
  const [shown, setShown] = useState<{ kind: Kind; at: number } | null>(null);
  useEffect(() => {
    const kind = freshOf(events, fresh).map(momentOf).filter(Boolean).pop();
    if (kind) setShown({ kind, at: events.length });
  }, [events]);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(null), LENGTH);
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  const { kind, at } = shown;
  return (
    <div
      key={at}
      class={`ddz-moment ddz-${kind.replace("anti_", "")}`}
      style={`--length:${LENGTH}ms`}
      aria-hidden="true"
    >
      {kind === "plane" ? <Kite /> : scatter(kind === "rocket" ? 30 : 20)}
      {(kind === "bomb" || kind === "rocket") && <u />}
      <b class="brush">{t(NAMES[kind])}</b>
    </div>
  );
}
