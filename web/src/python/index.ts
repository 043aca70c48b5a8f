// The page's one Python. Nothing of it is downloaded before the first call.

import { Refusal } from "../net/refusal";
import { serverInfo } from "../shell/games";
import type { Reply, Sources } from "./worker";

declare const PYODIDE: string;

let worker: Worker | null = null;
const waiting: ((reply: Reply) => void)[] = [];

function hear(reply: Reply): void {
  if ("error" in reply) console.error(reply.error);
  if ("error" in reply && reply.fatal) {
    // The next call starts afresh.
    worker?.terminate();
    worker = null;
    for (const answer of waiting.splice(0)) answer(reply);
  } else {
    waiting.shift()?.(reply);
  }
}

function start(rules: string): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => hear(data);
  started.onerror = (event) => {
    event.preventDefault();
    hear({ error: event.message ?? "The worker did not load.", fatal: true });
  };
  started.postMessage({
    pyodide: new URL(PYODIDE, location.href).href,
    rules: new URL(`api/rules/${rules}`, location.href).href,
  } satisfies Sources);
  return started;
}

/** Calls paizhuo.table.worker. It is refused as `table_stopped` if that raises, or `no_python`. */
export async function python<Answer>(request: object): Promise<Answer> {
  const { rules } = await serverInfo();
  worker ??= start(rules);
  worker.postMessage(JSON.stringify(request));
  const reply = await new Promise<Reply>((resolve) => waiting.push(resolve));
  if ("error" in reply) throw new Refusal(reply.fatal ? "no_python" : "table_stopped");
  return JSON.parse(reply.text);
}
