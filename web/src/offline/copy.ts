// The offline copy: one cache for each release, which public/sw.js serves. A copy counts once it
// has the page itself, which is written last, and only then is the one before it dropped.

import { signal } from "@preact/signals";
import { api, me, playerStorage, token } from "../net";
import { codeOf, Refusal } from "../net/refusal";
import { fetchFresh, latestRelease, nameOf, type Release } from "../shell/upgrade";
import { browserStorage } from "../storage";
import type { Profile } from "../wire.generated";
import { keepsCopy } from "./presence";

const HOME = new URL("./", location.href).href;
const PREFIX = `paizhuo ${HOME} `;
/** These are named by their contents, so an earlier copy's will do. */
const LASTING = /^(assets|pyodide|api\/rules)\//;
/** Stands in for a size that the build cannot know. */
const GUESS = 100_000;

export const supported = "serviceWorker" in navigator && "caches" in window && "locks" in navigator;

/** From 0 to 1 during a download. */
export const progress = signal<number | null>(null);
/** Null until the caches have been looked at: a browser that is short of room may empty them. */
export const whole = signal<boolean | null>(null);

const copies = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const isWhole = async (cacheName: string) => Boolean(await caches.match(HOME, { cacheName }));

export async function look(): Promise<void> {
  const names = await copies().catch(() => []);
  whole.value = (await Promise.all(names.map(isWhole))).includes(true);
}

/** Without the headers of its transport, which no longer describe it. */
async function read(reply: Response, count: (bytes: number) => void): Promise<Response> {
  const reader = (reply.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  return new Response(new Blob(parts, { type: reply.headers.get("Content-Type") ?? "" }));
}

async function fill(cache: Cache, { id, sizes, info }: Release): Promise<void> {
  const wanted = { ...sizes, [`api/rules/${info.rules}`]: GUESS };
  for (const game of info.games) if (game.scripted) wanted[`api/games/${game.name}/script`] = GUESS;
  const total = Object.values(wanted).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    progress.value = Math.min(0.99, done / total);
  };
  const outcomes = await Promise.allSettled(
    Object.keys(wanted).map(async (address) => {
      const held = LASTING.test(address) ? await caches.match(address) : null;
      await cache.put(address, await read(held ?? (await fetchFresh(address)), count));
    }),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;

  // The host's own pictures for cards are left out, so cards are drawn without them.
  await cache.put("api/server", new Response(JSON.stringify({ ...info, art: [] })));
  const page = await read(await fetchFresh(HOME), () => {});
  if (!(await page.clone().text()).includes(id)) throw new Refusal("wrong_version");
  await cache.put(HOME, page);
}

/** What was fetched before a failure is kept for the next try. */
async function make(release: Release): Promise<void> {
  const name = PREFIX + nameOf(release);
  await navigator.locks.request(PREFIX, async () => {
    if (!(await isWhole(name))) await fill(await caches.open(name), release);
    for (const other of await copies()) if (other !== name) await caches.delete(other);
  });
  await navigator.serviceWorker.register("sw.js");
  await navigator.serviceWorker.ready;
  await rememberPlayer(release).catch(() => {});
}

interface Remembered {
  profile: Profile;
  /** By game, such as a collection of cards. Practice never writes it back. */
  saved: Record<string, unknown>;
}

/** Who the player was when the server was last in reach. */
export const remembered = () => playerStorage().read<Remembered | null>("offlinePlayer", null);

export async function rememberPlayer({ info }: Pick<Release, "info">): Promise<void> {
  const [player, asker] = [me.peek(), token.peek()];
  if (!player) return;
  const saved = await Promise.all(
    info.games.map(async ({ name }) => [name, await api("GET", `me/saved/${name}`)]),
  );
  if (token.peek() !== asker) return;
  const profile = { id: player.id, name: player.name, avatar: player.avatar };
  playerStorage().write("offlinePlayer", { profile, saved: Object.fromEntries(saved) });
}

export async function refresh(release: Release): Promise<void> {
  // Another tab may have removed the copy.
  if (!browserStorage.read("offline", false)) return;
  try {
    await make(release);
  } finally {
    await look();
    progress.value = null;
  }
}

export async function download(): Promise<void> {
  progress.value = 0;
  // Asks the browser to spare the copy and the saved games when it runs short of room.
  navigator.storage.persist().catch(() => {});
  try {
    await make(await latestRelease());
    keepsCopy.value = true;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Refusal(full ? "no_storage" : codeOf(error));
  } finally {
    await look();
    progress.value = null;
  }
}

export async function remove(): Promise<void> {
  keepsCopy.value = false;
  await navigator.locks.request(PREFIX, async () => {
    for (const name of await copies()) await caches.delete(name);
  });
  const worker = await navigator.serviceWorker.getRegistration();
  if (worker?.scope === HOME) await worker.unregister();
  await look();
}
