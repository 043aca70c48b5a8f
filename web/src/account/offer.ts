import { api, me, playerStorage } from "../net";
import { go } from "../shell/route";
import type { Transfer } from "../wire.generated";

const LIFETIME = 600_000;

/** A transfer code that this browser made. */
export interface Offered {
  code: string;
  player: string | undefined;
  until: number;
}

export const lastOffered = () => playerStorage().read<Offered | null>("transfer", null);

/** The code goes into the address, which is what a chat app's "open in browser" hands over. */
export async function offerTransfer({ replace = false } = {}): Promise<void> {
  const until = Date.now() + LIFETIME;
  const { code } = await api<Transfer>("POST", "me/transfer");
  playerStorage().write("transfer", { code, player: me.peek()?.id, until } satisfies Offered);
  go(`transfer/${code}`, { replace });
}
