import { python } from "../python";
import type { GameInfo } from "../wire.generated";

/** By game, what this device has: not a host's own card packs, nor a bot that needs NumPy. */
export type Abilities = Pick<GameInfo, "options" | "bots" | "coach">;

export const abilities = () => python<Record<string, Abilities>>({ t: "games" });
