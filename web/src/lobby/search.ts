// The player's quick match. The server tells every tab how it stands, so each shows the same.

import { signal } from "@preact/signals";
import { connection, playerStorage, token } from "../net";
import { loadScreens } from "../shell/games";
import { attempt } from "../shell/refusals";
import { go, route } from "../shell/route";
import type { Offer, OptionValues, Search } from "../wire.generated";

/** A queue. The game's default preset is null, as the server reports it. */
export type Pool = Pick<Search, "game" | "preset">;

export interface Standing extends Pool {
  lapsed: boolean;
  /** Both on the scale of `performance.now()`. */
  since: number;
  deadline: number;
  offer: Offer | null;
  /** The last offer came to nothing because of someone else. */
  jilted: boolean;
}

export const search = signal<Standing | null>(null);

let askedHere = false;
/** Whether this socket keeps the place in the queue. */
let holding = false;
let cancelling = 0;

// Shared by the player's tabs, so that one which was offline does not revive a finished search.
const want = (pool: Pool | null) => playerStorage().write("seeking", pool && keyOf(pool));
const wanted = (pool: Pool) => playerStorage().read("seeking", "") === keyOf(pool);
const keyOf = ({ game, preset }: Pool) => `${game} ${preset}`;

/** A tab at a table is left in peace by another tab's search. */
export const concernsThisTab = () => !/^(t|watch)\//.test(route.value) || askedHere;

async function hold({ game, preset }: Pool): Promise<void> {
  holding = true;
  if (!(await attempt(connection.send({ t: "seek", game, preset })))) forget();
}

function forget(): void {
  askedHere = holding = false;
  search.value = null;
}

export function seek({ game, preset }: Pool): void {
  const [pool, since] = [{ game, preset }, performance.now()];
  askedHere = true;
  want(pool);
  search.value = { ...pool, lapsed: false, since, deadline: 0, offer: null, jilted: false };
  hold(pool);
  // The table's screen reports a failure.
  loadScreens(game).catch(() => {});
}

export async function cancel(): Promise<void> {
  const standing = search.peek();
  forget();
  if (!standing || standing.lapsed) return;
  want(null);
  cancelling++;
  await attempt(connection.send({ t: "cancel" }));
  cancelling--;
}

/** Agrees to the offer, or with `terms`, to those instead. */
export function confirm(offer: Offer, terms?: { options: OptionValues; swap: boolean }) {
  askedHere = true;
  want(search.peek());
  return connection.send(
    terms ? { t: "propose", offer: offer.id, ...terms } : { t: "confirm", offer: offer.id },
  );
}

function hear(message: Search): void {
  const { state, game, preset, offer } = message;
  const [before, now] = [search.peek(), performance.now()];
  const live = state === "waiting" || state === "offer";
  // Once all have agreed the others are waiting at the table, even if a cancel is on its way.
  if (state === "found") {
    if (concernsThisTab()) go(`t/${message.table}`);
  } else if (cancelling || (!live && before && keyOf(before) !== keyOf(message))) {
    return;
  }
  if (!live) {
    if (wanted(message)) want(null);
    forget();
    if (state !== "lapsed") return;
  }
  search.value = {
    game,
    preset,
    offer,
    lapsed: !live,
    since: now - message.waited_ms,
    deadline: now + (offer?.expires_ms ?? 0),
    jilted: !offer && Boolean(before?.offer || before?.jilted),
  };
  if (live && !holding && wanted(message)) hold(message);
}

/** For the life of the page. */
export function followSearch(): void {
  token.subscribe(forget);
  connection.listen((message) => {
    if (message.t === "search") hear(message);
    if (message.t !== "welcome") return;
    // A server that has restarted remembers no queue.
    const standing = search.peek();
    if (standing && wanted(standing)) hold(standing);
    else forget();
  });
}
