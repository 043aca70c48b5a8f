// The home page's part of a game that has no folder here. The rest loads when it is played.

import type { GameEntry, Text } from "../games/contract";
import type { GameInfo } from "../wire.generated";

/** Looks a string up in `words`, or in one of the maps of `value_names`. */
export function named(names: Record<string, string[]> | undefined, key: string): Text | undefined {
  const pair = names?.[key];
  return Array.isArray(pair) ? [pair[0] ?? key, pair[1] ?? key] : undefined;
}

/** One of the game's own `words`. */
export const wordOf = (info: GameInfo | undefined, key: string) => named(info?.words, key);

const BOTS: GameEntry["bots"] = {
  easy: { name: ["新手", "Easy"], hint: ["陪你熟悉规则。", "For learning the rules."] },
  normal: { name: ["熟手", "Normal"], hint: ["会多想几步。", "Thinks ahead."] },
  hard: { name: ["高手", "Hard"], hint: ["不好对付。", "A tough opponent."] },
  master: { name: ["大师", "Master"], hint: ["这里最强的对手。", "The strongest one here."] },
};

function Emblem() {
  const card = (turn: number, face: string, line: string) => (
    <g transform={`rotate(${turn} 60 132)`}>
      <rect x="35" y="22" width="50" height="72" rx="5" fill={face} stroke="var(--gold)" />
      <rect x="39" y="26" width="42" height="64" rx="3" fill="none" stroke={line} />
      <path d="M60 42 71 58 60 74 49 58Z" fill={line} />
    </g>
  );
  return (
    <svg viewBox="0 0 120 120" aria-hidden="true">
      {card(-17, "var(--seal-deep)", "var(--gold)")}
      {card(0, "var(--seal)", "var(--gold)")}
      {card(17, "var(--card)", "var(--seal)")}
    </svg>
  );
}

export function genericEntry(info: GameInfo): GameEntry {
  const { name, title, seats } = info;
  return {
    name: [title?.[0] ?? name, title?.[1] ?? name],
    tagline: wordOf(info, "tagline") ?? [`${seats} 人对局`, `A game for ${seats}`],
    Emblem,
    options: {},
    bots: BOTS,
    quickOptions: {},
    load: async () => (await import("./screens")).screensFor(info),
  };
}
