import { connection } from "../net";
import type { Without } from "../net/connection";
import { entries, gameInfo, loadScreens, serverRules } from "../shell/games";
import { go } from "../shell/route";
import type { Create, OptionValues, Profile } from "../wire.generated";

/** By table: whom its waiting room is to invite, once. */
export const invitees = new Map<string, Profile>();

/** Opens a table and goes to it. */
export async function openTable(
  wish: Without<Create, "t" | "id">,
  invitee?: Profile,
): Promise<void> {
  // The game's code travels while the server answers. The table's screen reports a failure.
  loadScreens(wish.game).catch(() => {});
  const rules = wish.sync === "action" ? await serverRules() : undefined;
  const { table } = await connection.send({ t: "create", ...wish, rules });
  if (table && invitee) invitees.set(table, invitee);
  go(`t/${table}`);
}

export const openFor = (invitee: Profile, game: string) => openTable({ game }, invitee);

export const botsFor = (game: string, level: string) =>
  Array<string>((gameInfo(game)?.seats ?? 1) - 1).fill(level);

export const playBots = (game: string, options: OptionValues = {}) =>
  openTable({
    game,
    options: { ...entries.get(game)?.quickOptions, ...options },
    bots: botsFor(game, "normal"),
  });
