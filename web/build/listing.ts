// Writes build.json: an ID that changes with any file of the page, and the files that an offline
// copy needs. index.html carries the same ID, so a running page can tell that it is stale.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { PYODIDE_FILES } from "./pyodide.ts";

export function listing(): Plugin {
  let publicDir = "";
  return {
    name: "listing",
    configResolved(config) {
      publicDir = config.publicDir;
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const files = new Map<string, string | Uint8Array>();
        for (const [name, file] of Object.entries(bundle)) {
          if (!name.endsWith(".gz"))
            files.set(name, file.type === "asset" ? file.source : file.code);
        }
        for (const name of readdirSync(publicDir))
          files.set(name, readFileSync(join(publicDir, name)));
        for (const [name, path] of PYODIDE_FILES) files.set(name, readFileSync(path));

        const hash = createHash("sha256");
        const sizes: Record<string, number> = {};
        for (const [name, data] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
          hash.update(name).update(data);
          if (name !== "index.html" && name !== "sw.js") sizes[name] = Buffer.byteLength(data);
        }
        const id = hash.digest("hex").slice(0, 16);

        const index = bundle["index.html"];
        if (index?.type !== "asset") throw new Error("The build has no index.html.");
        index.source = String(index.source).replace(
          "<title>",
          `<meta name="build" content="${id}">\n    $&`,
        );
        this.emitFile({
          type: "asset",
          fileName: "build.json",
          source: JSON.stringify({ id, sizes }),
        });
      },
    },
  };
}
