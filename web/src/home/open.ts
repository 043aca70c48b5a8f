import { connection } from "../net";
import type { Without } from "../net/connection";
import { loadScreens } from "../shell/games";
import { go } from "../shell/route";
import type { Create } from "../wire.generated";

/** Opens a table and goes to it. */
export async function openTable(wish: Without<Create, "t" | "id">): Promise<void> {
  // The game's code travels while the server answers. The table's screen reports a failure.
  loadScreens(wish.game).catch(() => {});
  const { table } = await connection.send({ t: "create", ...wish });
  go(`t/${table}`);
}
