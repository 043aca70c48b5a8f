import type { Problem } from "../wire.generated";
import { Refusal } from "./refusal";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

const TIMEOUT = 15_000;

/** Calls `api/PATH`. It fails only with a Refusal. */
export async function request<T>(
  method: Method,
  path: string,
  body?: unknown,
  token?: string | null,
): Promise<T> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT);
  try {
    const reply = await fetch(`api/${path}`, {
      method,
      signal: abort.signal,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "Content-Type": "application/json" }),
      },
      body: body === undefined ? null : JSON.stringify(body),
    });
    const data: unknown = reply.status === 204 ? null : await reply.json();
    if (reply.ok) return data as T;
    // An error with no code is a proxy's, standing in for a server that is down.
    const { code, message } = data as Partial<Problem>;
    throw new Refusal(code ?? "network", message);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("network");
  } finally {
    clearTimeout(timer);
  }
}

/** Milliseconds before the next try. The jitter spreads out the crowd after a restart. */
export const backoff = (failures: number) =>
  Math.min(2000, 150 * 2 ** failures) * (0.5 + Math.random() / 2);

/** Repeats the work until the server gives a real answer, or it is no longer `wanted`. */
export async function persist<T>(work: () => Promise<T>, wanted = () => true): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await work();
    } catch (error) {
      const passing = error instanceof Refusal && ["network", "unavailable"].includes(error.code);
      if (!passing || !wanted()) throw error;
      await new Promise((resume) => setTimeout(resume, backoff(failures)));
    }
  }
}
