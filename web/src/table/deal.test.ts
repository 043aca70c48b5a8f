import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { checkDeal, pledge } from "./deal";

const secret = "ab".repeat(32);
const commitment = createHash("sha256").update(Buffer.from(secret, "hex")).digest("hex");

test("only the promised secret, with this page's nonce, is fair", async () => {
  const nonces = ["theirs"];
  await pledge("one", commitment, async (nonce) => nonces.push(nonce));
  expect(checkDeal("one", { secret, nonces }, [false, true])).toBe("fair");
  expect(checkDeal("one", { secret: "cd".repeat(32), nonces }, [false, true])).toBe("broken");
  expect(checkDeal("one", { secret: "not hex", nonces }, [false, true])).toBe("broken");
  expect(checkDeal("one", { secret, nonces: ["theirs"] }, [false, true])).toBe("broken");
  const spare = [...nonces, "the server's"];
  expect(checkDeal("one", { secret, nonces: spare }, [false, true])).toBe("broken");
  expect(checkDeal("one", { secret, nonces }, [true, false])).toBe("broken");
  expect(checkDeal("another", { secret, nonces }, [false, true])).toBe("unchecked");
});

test("a nonce that the server refused is not held against it", async () => {
  await expect(pledge("two", commitment, () => Promise.reject(Error("stale")))).rejects.toThrow();
  expect(checkDeal("two", { secret, nonces: ["theirs"] }, [false, true])).toBe("unchecked");
});
