import { signal } from "@preact/signals";
import { playerStorage } from "../net";

const current = () => location.hash.replace(/^#\/?/, "");

/** What follows "#/" in the address. */
export const route = signal(current());

/** How many of this page's own addresses lie behind this one. Each history entry keeps its own. */
let depth = 0;
let replacing = false;

export function go(path: string, { replace = false } = {}): void {
  replacing = replace && path !== current();
  if (replace) location.replace(`#/${path}`);
  else location.hash = `/${path}`;
}

/** Goes to the screen before, or home if the player came by a link. */
export function back(): void {
  if (depth) history.back();
  else go("", { replace: true });
}

function markEntry(step: number): void {
  depth = history.state?.depth ?? depth + step;
  replacing = false;
  history.replaceState({ depth }, "");
}

/** The code in what was typed or pasted. A link is as good as its code. */
export const codeIn = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/^.*#\/\w+\/|[?&].*|[^0-9a-z]/gi, "")
    .toUpperCase();

/** Notes the table to come back to if the browser is closed now. */
export function rememberTable(table: string | null): void {
  playerStorage().write("table", table);
}

export function startRouting(): void {
  markEntry(0);
  const unfinished = playerStorage().read<string | null>("table", null);
  if (unfinished && !current()) go(`t/${unfinished}`, { replace: true });
  route.value = current();
  addEventListener("hashchange", () => {
    // On a phone, Back is how people close a sheet, so the step is undone and only the sheet goes.
    const sheet = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();
    if (sheet && history.state?.depth === depth - 1) {
      history.forward();
      return sheet.close();
    }
    if (history.state?.depth === depth && current() === route.peek()) return;
    markEntry(replacing ? 0 : 1);
    // Only the player's own navigation fires this, so leaving a table was deliberate.
    if (route.peek().startsWith("t/") && current() !== route.peek()) rememberTable(null);
    route.value = current();
    scrollTo(0, 0);
  });
}
