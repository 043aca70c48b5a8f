// Puts Pyodide beside the page, gzipped, in a folder named by its version. The server sends the
// files as they are (server/http/files.py), and the page knows the folder as PYODIDE.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";

const require = createRequire(import.meta.url);
const FOLDER = `pyodide/${require("pyodide/package.json").version}/`;

/** By address, where each file is installed. */
export const PYODIDE_FILES = new Map(
  [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ].map((name) => [FOLDER + name, join(dirname(require.resolve("pyodide/package.json")), name)]),
);

export function pyodide(): Plugin {
  return {
    name: "pyodide",
    config: () => ({ define: { PYODIDE: JSON.stringify(FOLDER) } }),
    async generateBundle() {
      for (const [address, path] of PYODIDE_FILES) {
        const source = await promisify(gzip)(readFileSync(path));
        this.emitFile({ type: "asset", fileName: `${address}.gz`, source });
      }
    },
  };
}
