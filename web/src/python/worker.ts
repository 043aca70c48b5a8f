// Python, off the page's thread. The first message says where its files are; each later one is a
// request for paizhuo.table.worker, and gets one reply, in order.

import type { loadPyodide } from "pyodide";

export interface Sources {
  pyodide: string;
  rules: string;
}

export type Reply = { text: string } | { error: string; fatal: boolean };

async function start(sources: Sources): Promise<(request: string) => string> {
  const [python, rules] = await Promise.all([
    interpreter(sources.pyodide),
    download(sources.rules),
  ]);
  python.unpackArchive(rules, "zip", { extractDir: "/rules" });
  return python.runPython(`
import sys
sys.path.insert(0, "/rules")
from paizhuo.table.worker import Worker
Worker()`);
}

async function interpreter(indexURL: string): ReturnType<typeof loadPyodide> {
  const library = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
  return new Promise((resolve, reject) => {
    // If its WebAssembly cannot be fetched or compiled, Pyodide only warns, and then waits for ever.
    const warn = console.warn;
    console.warn = (...words) => {
      warn(...words);
      if (String(words[0]).startsWith("wasm instantiation failed")) reject(new Error(words[0]));
    };
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      warn(event.reason);
      reject(event.reason);
    };
    library.loadPyodide({ indexURL }).then(resolve, reject);
  });
}

async function download(address: string): Promise<ArrayBuffer> {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address} gave ${reply.status}`);
  return reply.arrayBuffer();
}

const reply = (message: Reply) => postMessage(message);

self.onmessage = ({ data: sources }: MessageEvent<Sources>) => {
  const started = start(sources);
  self.onmessage = ({ data: request }: MessageEvent<string>) =>
    started.then(
      (call) => {
        try {
          reply({ text: call(request) });
        } catch (error) {
          const fatal = (error as Error).name !== "PythonError";
          reply({ error: String(error), fatal });
        }
      },
      (error) => reply({ error: String(error), fatal: true }),
    );
};
