import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameScreens } from "../games/contract";
import { reducedMotion } from "../ui";
import type { Replay } from "../wire.generated";

/** Even a move that the game would not pause for has to be seen. */
const BRIEFEST = 900;

interface Frame {
  views: object[];
  events: unknown[];
  /** How many of the events this step added. */
  added: number;
  toAct: number[];
}

/** The whole position after each step. */
function framesOf({ steps }: Replay): Frame[] {
  let last: Frame = { views: [], events: [], added: 0, toAct: [] };
  return steps.map(({ views, events, to_act }, index) => {
    last = {
      views: views.map((patch, seat) => ({ ...last.views[seat], ...(patch as object) })),
      events: [...last.events, ...events],
      added: events.length,
      // A resignation ends a match with someone still to act.
      toAct: index === steps.length - 1 ? [] : to_act,
    };
    return last;
  });
}

/** Where a replay stands, and the ways to move in it. A step past the end calls `onEnd`. */
export function usePlayback(
  replay: Replay,
  screens: GameScreens,
  autoplay: boolean,
  onEnd: () => void,
) {
  const frames = useMemo(() => framesOf(replay), [replay]);
  const last = frames.length - 1;
  const [{ at, stepped, playing }, setState] = useState({
    at: 0,
    stepped: false,
    playing: autoplay && !reducedMotion(),
  });
  const frame = frames[at] as Frame;

  function jump(to: number) {
    setState({ at: Math.max(0, Math.min(last, to)), stepped: false, playing: false });
  }
  function forward(playOn = false) {
    if (at < last) return setState({ at: at + 1, stepped: true, playing: playOn });
    jump(last);
    onEnd();
  }
  function toggle() {
    if (playing) setState({ at, stepped, playing: false });
    else if (at === last) setState({ at: 0, stepped: false, playing: true });
    else forward(true);
  }

  useEffect(() => {
    if (!playing) return;
    const news = frame.events.slice(frame.events.length - frame.added) as never[];
    const timer = setTimeout(() => forward(true), Math.max(BRIEFEST, screens.pause(news)));
    return () => clearTimeout(timer);
  }, [playing, at]);

  return {
    frames,
    frame,
    at,
    last,
    playing,
    fresh: stepped ? frame.added : 0,
    jump,
    forward,
    toggle,
  };
}

export type Playback = ReturnType<typeof usePlayback>;

/** Takes these keys ahead of the game's table, which has uses of its own for them. */
export function useShortcuts(keys: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const work = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const pressing = event.key === " " && (event.target as Element).closest("button");
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!work || pressing || modified || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopPropagation();
      work();
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
}
