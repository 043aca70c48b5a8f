import { signal } from "@preact/signals";
import type { GameEntry, GameScreens } from "../games/contract";
import { t } from "../i18n";
import { persist, request } from "../net/http";
import { Refusal } from "../net/refusal";
import type { GameInfo, ServerInfo } from "../wire.generated";

const folders = import.meta.glob<GameEntry>("../games/*/index.ts", {
  eager: true,
  import: "default",
});

/** The games that this page can draw, by name. */
export const entries = new Map(
  Object.entries(folders).map(([path, entry]) => [path.split("/")[2] ?? "", entry]),
);

export const server = signal<ServerInfo | null>(null);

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

export function loadScreens(game: string): Promise<GameScreens> {
  return entries.get(game)?.load() ?? Promise.reject(new Refusal("unknown_game"));
}
