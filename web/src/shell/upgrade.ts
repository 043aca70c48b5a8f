// A server is upgraded by a restart, so each new socket is a reason to ask what it now serves.

import { useEffect } from "preact/hooks";
import { connection } from "../net";
import { persist } from "../net/http";
import { Refusal } from "../net/refusal";
import { tabStorage } from "../storage";
import type { ServerInfo } from "../wire.generated";
import { server, serverInfo } from "./games";

export interface Release {
  /** Of the page's build. */
  id: string;
  /** In bytes, by address. */
  sizes: Record<string, number>;
  info: ServerInfo;
}

/** Vite's development server has none. */
const BUILD = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

/** From the server itself, past every cache. */
export async function fetchFresh(address: string): Promise<Response> {
  const reply = await fetch(address, { cache: "no-store" }).catch(() => null);
  if (!reply?.ok) throw new Refusal(reply?.status === 404 ? "not_found" : "network");
  return reply;
}

export async function latestRelease(): Promise<Release> {
  const read = async (address: string) => (await fetchFresh(address)).json();
  const [build, info] = await Promise.all([read("build.json"), read("api/server")]);
  return { ...build, info };
}

export const nameOf = ({ id, info }: Release) => `${id}.${info.rules}`;

let holds = 0;
let waiting: ReturnType<typeof setInterval> | undefined;

/** While `held`, a reload would interrupt the player. */
export function useHoldUpgrade(held: boolean): void {
  useEffect(() => {
    if (!held) return;
    holds++;
    return () => void holds--;
  }, [held]);
}

function safe(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>("input:not([readonly])");
  const typed = [...fields].some(({ type, value }) => /^(text|password)$/.test(type) && value);
  // A result comes back after a reload, and is the only pause in an evening of rematches.
  const asking = document.querySelector("dialog[open]:not(.result)");
  return !holds && !typed && !asking && connection.idle && connection.status.peek() === "online";
}

async function check(onCurrent: (release: Release) => void): Promise<void> {
  const [release, running] = await Promise.all([persist(latestRelease), serverInfo()]);
  clearInterval(waiting);
  if (release.id === BUILD && release.info.rules === running.rules) {
    // A restart may bring other options, and the offline copy lists no pictures.
    if (JSON.stringify(release.info) !== JSON.stringify(server.peek())) server.value = release.info;
    return onCurrent(release);
  }
  // Behind a proxy that clings to the old page, reloading again would never end.
  const leap = `${BUILD}.${running.rules} ${nameOf(release)}`;
  if (tabStorage.read("upgrade", "") === leap) return;
  waiting = setInterval(() => {
    if (!safe() && connection.status.peek() !== "outdated") return;
    clearInterval(waiting);
    tabStorage.write("upgrade", leap);
    location.reload();
  }, 500);
}

export function followUpgrades(onCurrent: (release: Release) => void): void {
  if (!BUILD) return;
  connection.status.subscribe((status) => {
    if (status === "online" || status === "outdated") check(onCurrent).catch(() => {});
  });
}
