// Fetching a match's review, and reading one seat's story from it.

import { useEffect, useState } from "preact/hooks";
import { persist } from "../net/http";
import { codeOf, Refusal } from "../net/refusal";
import type { Advice, Problem, Replay, Review, ReviewProgress } from "../wire.generated";

/** The server sends a line at least every second, so this much silence is a dead connection. */
const SILENCE = 10_000;

/** Hands on each line of the stream. It fails only with a Refusal. */
async function follow(match: string, abort: AbortController, hear: (line: ReviewProgress) => void) {
  let timer = setTimeout(() => abort.abort(), SILENCE);
  try {
    const reply = await fetch(`api/matches/${match}/review`, { signal: abort.signal });
    if (!reply.ok) throw new Refusal(((await reply.json()) as Partial<Problem>).code ?? "network");
    const [reader, decoder] = [reply.body?.getReader(), new TextDecoder()];
    let rest = "";
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), SILENCE);
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) hear(JSON.parse(line));
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("network");
  } finally {
    clearTimeout(timer);
  }
}

export interface Reviewing {
  /** From 0 to 1. */
  progress: number;
  /** A rough one may come before the whole one. */
  review: Review | null;
  /** The code of why no whole review will come, unless it is asked for again. */
  failure: string | null;
}

const NOTHING: Reviewing = { progress: 0, review: null, failure: null };

/** With a null match, nothing is asked for. */
export function useReview(match: string | null) {
  const [state, setState] = useState(NOTHING);
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (match === null || state.review?.whole) return;
    let abort: AbortController | null = new AbortController();
    const hear = ({ done, total, review }: ReviewProgress) =>
      setState((old) => ({ progress: done / total, review: review ?? old.review, failure: null }));
    const end = (code: string) =>
      abort && setState((old) => ({ ...old, failure: old.review?.whole ? null : code }));
    const attempt = async () => {
      if (!abort) return;
      abort = new AbortController();
      await follow(match, abort, hear);
    };
    setState((old) => ({ ...old, failure: null }));
    persist(attempt, () => abort !== null).then(
      () => end("unavailable"),
      (error) => end(codeOf(error)),
    );
    return () => {
      abort?.abort();
      abort = null;
    };
  }, [match, round]);
  return { ...state, retry: () => setRound(round + 1) };
}

/** A decision that cost much. `step` is the position in which it was made. */
export interface Slip {
  step: number;
  action: string;
  chance: number;
  better: Advice;
}

export function slipsOf(review: Review | null, seat: number): Slip[] {
  return (review?.moves ?? []).flatMap(({ seat: mover, action, chance, better }, step) =>
    mover === seat && better ? [{ step, action, chance, better }] : [],
  );
}

/** The seat's chance in percent, by step: after each of its moves, before a slip, and at the end. */
export function curveOf({ moves }: Review, { winners }: Replay, seat: number) {
  const known = new Map<number, number>();
  moves.forEach(({ seat: mover, chance, better }, step) => {
    if (mover !== seat) return;
    if (!known.size) known.set(0, better?.chance ?? chance);
    if (better) known.set(step, better.chance);
    known.set(step + 1, chance);
  });
  if (!known.size) known.set(0, 50);
  known.set(moves.length, winners.includes(seat) ? 100 : winners.length ? 0 : 50);
  return [...known];
}
