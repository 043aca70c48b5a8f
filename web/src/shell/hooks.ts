import { useEffect, useState } from "preact/hooks";
import { persist } from "../net/http";
import { codeOf } from "../net/refusal";
import { attempt } from "./refusals";

/**
 * Loads something whenever `key` changes, and keeps trying while the network is down.
 * A null key loads nothing. `refused` is the code of a failure.
 */
export function useLoaded<T>(key: string | null, load: () => Promise<T>) {
  const [outcome, setOutcome] = useState<{ key: string; value?: T; refused?: string } | null>(null);
  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    persist(load, () => wanted).then(
      (value) => wanted && setOutcome({ key, value }),
      (error) => wanted && setOutcome({ key, refused: codeOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  const current = outcome?.key === key ? outcome : null;
  return { value: current?.value, refused: current?.refused };
}

/** Loads something every `period` ms while the tab is in sight. A failure keeps the last value. */
export function usePolled<T>(key: string | null, period: number, load: () => Promise<T>) {
  const [outcome, setOutcome] = useState<{ key: string; value: T } | null>(null);
  useEffect(() => {
    if (key === null) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest = 0;
    const poll = async () => {
      clearTimeout(timer);
      const round = ++latest;
      if (document.hidden) return;
      const value = await load().catch(() => undefined);
      if (round !== latest) return;
      if (value !== undefined) setOutcome({ key, value });
      timer = setTimeout(poll, period);
    };
    poll();
    document.addEventListener("visibilitychange", poll);
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [key, period]);
  return outcome?.key === key ? outcome.value : undefined;
}

/** `performance.now()`, with a redraw four times a second. */
export function useNow(): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return performance.now();
}

/** For a button whose work takes a while: `run` shows any refusal, and `busy` disables it. */
export function useBusy() {
  const [busy, setBusy] = useState(false);
  async function run(work: Promise<unknown>): Promise<boolean> {
    setBusy(true);
    const done = await attempt(work);
    setBusy(false);
    return done;
  }
  return [busy, run] as const;
}

/** True once `condition` has held for `delay` milliseconds, so that a blip shows nothing. */
export function useLasting(condition: boolean, delay: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), delay);
    return () => clearTimeout(timer);
  }, [condition, delay]);
  return condition && lasted;
}
