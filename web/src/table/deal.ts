// A fair deal: the server promises a secret by its hash, and only then hears each person's nonce.
// The page keeps both, because a result alone proves nothing about what was promised.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { randomHex } from "../net/random";
import { browserStorage } from "../storage";
import type { Result } from "../wire.generated";

const KEPT = 200;

interface Pledge {
  /** Names the player, the table and the match. */
  deal: string;
  commitment: string;
  nonce: string;
  /** The server took this nonce. One that it refused need not be in the seed. */
  accepted: boolean;
}

export type Verdict = "fair" | "broken" | "unchecked";

const pledges = () => browserStorage.read<Pledge[]>("deals", []);

function keep(pledge: Pledge): void {
  const others = pledges().filter(({ nonce }) => nonce !== pledge.nonce);
  browserStorage.write("deals", [pledge, ...others].slice(0, KEPT));
}

/** Keeps a new nonce with the commitment, and only then sends it. */
export async function pledge(
  deal: string,
  commitment: string,
  send: (nonce: string) => Promise<unknown>,
) {
  const made = { deal, commitment, nonce: randomHex(16), accepted: false };
  keep(made);
  await send(made.nonce);
  keep({ ...made, accepted: true });
}

export const acceptedPledge = (deal: string) =>
  pledges().find((each) => each.deal === deal && each.accepted);

export function checkDeal(
  deal: string,
  { secret, nonces }: Pick<Result, "secret" | "nonces">,
  /** Whose each nonce must be, in order: true for this page's player, false for another person. */
  owners: boolean[],
): Verdict {
  const made = pledges().filter((each) => each.deal === deal);
  const hash = /^([0-9a-f]{2})+$/.test(secret) ? bytesToHex(sha256(hexToBytes(secret))) : null;
  // With a nonce to spare, or their order to choose, a server could try for a deal that it likes.
  const own = nonces.length === owners.length ? nonces[owners.indexOf(true)] : undefined;
  if (made.some(({ commitment, nonce }) => commitment === hash && nonce === own)) return "fair";
  return acceptedPledge(deal) ? "broken" : "unchecked";
}
