import { computed, signal } from "@preact/signals";
import type { GameEntry, GameScreens } from "../games/contract";
import { genericEntry } from "../generic/entry";
import { t } from "../i18n";
import { persist, request } from "../net/http";
import { Refusal } from "../net/refusal";
import type { GameInfo, Rules, ServerInfo } from "../wire.generated";

const folders = import.meta.glob<GameEntry>("../games/*/index.ts", {
  eager: true,
  import: "default",
});

const own = new Map(
  Object.entries(folders).map(([path, entry]) => [path.split("/")[2] ?? "", entry]),
);

export const server = signal<ServerInfo | null>(null);

const known = computed(() => {
  const others = server.value?.games.filter(({ name }) => !own.has(name)) ?? [];
  return new Map([...own, ...others.map((info) => [info.name, genericEntry(info)] as const)]);
});

/** The games by name: those with a folder here, then the server's others. Components follow it. */
export const entries = {
  get: (game: string) => known.value.get(game),
  has: (game: string) => known.value.has(game),
  keys: () => known.value.keys(),
  [Symbol.iterator]: () => known.value.entries(),
};

/** What the server offers, once that is known. */
export const serverInfo = () =>
  new Promise<ServerInfo>((resolve) => {
    const known = server.peek();
    if (known) return resolve(known);
    const stop = server.subscribe((info) => {
      if (!info) return;
      resolve(info);
      stop();
    });
  });

/** Sending these agrees to action sync. The page runs the server's own source, so they match. */
export async function serverRules(): Promise<Rules> {
  const { games } = await serverInfo();
  return Object.fromEntries(games.map(({ name, revision }) => [name, revision]));
}

export async function askServer(): Promise<void> {
  server.value = await persist(() => request<ServerInfo>("GET", "server"));
}

export const gameInfo = (game: string) => server.value?.games.find(({ name }) => name === game);

export const gameName = (game: string) => t(entries.get(game)?.name ?? [game, game]);

export const botLevel = (game: string, level: string) =>
  t(entries.get(game)?.bots[level]?.name ?? [level, level]);

export function botChoices({ name, bots }: GameInfo) {
  return bots.map((level) => {
    const hint = entries.get(name)?.bots[level]?.hint;
    return { value: level, name: botLevel(name, level), hint: hint && t(hint) };
  });
}

export async function loadScreens(game: string): Promise<GameScreens> {
  if (!own.has(game)) await serverInfo();
  return entries.get(game)?.load() ?? Promise.reject(new Refusal("unknown_game"));
}
