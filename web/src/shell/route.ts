import { signal } from "@preact/signals";
import { playerStorage } from "../net";

const current = () => location.hash.replace(/^#\/?/, "");

/** What follows "#/" in the address. */
export const route = signal(current());

export function go(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#/${path}`);
  else location.hash = `/${path}`;
}

/** Notes the table to come back to if the browser is closed now. */
export function rememberTable(table: string | null): void {
  playerStorage().write("table", table);
}

export function startRouting(): void {
  const unfinished = playerStorage().read<string | null>("table", null);
  if (unfinished && !current()) go(`t/${unfinished}`, { replace: true });
  route.value = current();
  addEventListener("hashchange", () => {
    // Only the player's own navigation fires this, so leaving a table was deliberate.
    if (route.peek().startsWith("t/") && current() !== route.peek()) rememberTable(null);
    route.value = current();
    scrollTo(0, 0);
  });
}
