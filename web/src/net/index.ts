// The page's one connection, and whose it is.

import { signal } from "@preact/signals";
import { browserStorage, tabStorage } from "../storage";
import type { Credentials, Looks, Me } from "../wire.generated";
import { Connection } from "./connection";
import { type Method, persist, request } from "./http";

/** Where this tab's player keeps things: the tab's own storage if it has a guest of its own. */
export const playerStorage = () => (tabStorage.read("token", null) ? tabStorage : browserStorage);

const storedToken = () => playerStorage().read<string | null>("token", null);

export const token = signal(storedToken());
export const me = signal<Me | null>(null);

/** The device says that it has no network, and no word from the server has shown otherwise. */
export const noNetwork = signal(!navigator.onLine);

export const connection = new Connection(() => {
  const address = new URL("ws", location.href);
  return new WebSocket(address.href.replace(/^http/, "ws"));
});

/** Calls the HTTP API as the current player. */
export const api = <T>(method: Method, path: string, body?: unknown) =>
  request<T>(method, path, body, token.peek());

/** Becomes the player with this token, or with null, nobody. */
export function adopt(next: string | null, storage = playerStorage()): void {
  storage.write("token", next);
  token.value = storedToken();
}

/** With `inThisTab`, the browser's other tabs stay who they were. */
export async function becomeGuest(looks: Looks, inThisTab = false): Promise<void> {
  const guest = await request<Credentials>("POST", "guest", looks);
  if (inThisTab) adopt(guest.token, tabStorage);
  // Another tab may have made a guest meanwhile, whose token must not be overwritten.
  else adopt(storedToken() ?? guest.token);
}

export async function refreshMe(): Promise<Me> {
  const asker = token.peek();
  const player = await api<Me>("GET", "me");
  if (token.peek() === asker) me.value = player;
  return player;
}

export async function changeLooks(looks: Looks): Promise<void> {
  me.value = await api<Me>("PUT", "me", looks);
}

export const isBlocked = (id: string) => me.value?.blocked.some((each) => each.id === id) ?? false;

export async function setBlocked(player: string, blocked: boolean): Promise<void> {
  me.value = await api<Me>(blocked ? "PUT" : "DELETE", `me/blocks/${encodeURIComponent(player)}`);
}

/** Connects, and stays connected for the life of the page. */
export function goOnline(onSignedOut: () => void): void {
  token.subscribe((current) => {
    me.value = null;
    connection.identify(current);
  });
  connection.listen((message) => {
    noNetwork.value = false;
    const current = token.peek();
    if (message.t === "welcome") {
      me.value = { username: null, blocked: [], ...me.peek(), ...message.player };
      persist(refreshMe).catch(() => {});
    } else if (message.t === "refused" && message.code === "unauthorized" && !message.id) {
      // Only this word from the server discards a token, and not one that another tab has stored.
      adopt(storedToken() === current ? null : storedToken());
      onSignedOut();
    }
  });
  addEventListener("storage", () => {
    token.value = storedToken() ?? token.peek();
  });
  for (const change of ["online", "offline"]) {
    addEventListener(change, () => {
      noNetwork.value = !navigator.onLine;
      // A server on this very device still answers.
      connection.probe();
    });
  }
  addEventListener("pageshow", connection.probe);
  document.addEventListener("visibilitychange", () => document.hidden || connection.probe());
}
