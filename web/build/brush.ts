// Importing "./NAME.brush" gives a stylesheet that adds some characters to the brush typeface.
//
// Each line of the file is a comment (`# ...`), characters to keep, or `@ GLOB REGEX`, which keeps
// the Chinese characters in whatever the expression matches in those files.

import { createHash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";

const require = createRequire(import.meta.url);
const subsetFont: (font: Buffer, text: string, options: object) => Promise<Buffer> =
  require("subset-font");
const TYPEFACE = require.resolve(
  "@expo-google-fonts/ma-shan-zheng/400Regular/MaShanZheng_400Regular.ttf",
);
const COPYRIGHT_AND_LICENCE = [0, 13, 14];

function charactersOn(line: string, folder: string): string {
  const [, glob, pattern] = /^@ (\S+) (.+)/.exec(line) ?? [];
  if (!glob || !pattern) return line.startsWith("#") ? "" : line.replace(/\s/g, "");
  const found = globSync(glob, { cwd: folder })
    .flatMap((file) => readFileSync(join(folder, file), "utf8").match(RegExp(pattern, "gmu")) ?? [])
    .join("")
    .replace(/\P{Script=Han}/gu, "");
  if (!found) throw new Error(`No Chinese characters match "${line}" from ${folder}.`);
  return found;
}

function charactersIn(list: string): Set<string> {
  const lines = readFileSync(list, "utf8").split(/\r?\n/);
  return new Set(lines.map((line) => charactersOn(line, dirname(list))).join(""));
}

/**
 * The list's characters, less those of any shorter list beside it or the shell's. A browser takes
 * a character from the last face that has it, and would fetch a large file for a single one.
 */
function charactersLeftTo(list: string, shell: string): string[] {
  const own = charactersIn(list);
  const beside = globSync("*.brush", { cwd: dirname(list) }).map((name) =>
    join(dirname(list), name),
  );
  const shorter = [shell, ...beside].map(charactersIn).filter((other) => other.size < own.size);
  return [...own].filter((character) => !shorter.some((other) => other.has(character)));
}

export function brush(): Plugin {
  let root = "";
  let cache = "";
  return {
    name: "brush",
    enforce: "pre",
    configResolved(config) {
      root = config.root;
      cache = join(config.cacheDir, "brush");
    },
    resolveId(source, importer) {
      if (!source.endsWith(".brush") || !importer) return null;
      return normalizePath(`${resolve(dirname(importer), source)}.css`);
    },
    async load(id) {
      if (!id.endsWith(".brush.css")) return null;
      const list = id.slice(0, -".css".length);
      const kept = charactersLeftTo(list, join(root, "src", "shell.brush"));
      if (!kept.length) return "";
      const text = kept.sort().join("");
      const folder = join(cache, createHash("sha256").update(text).digest("hex").slice(0, 16));
      const file = join(folder, `${basename(list, ".brush")}.woff2`);
      const font = await subsetFont(readFileSync(TYPEFACE), text, {
        targetFormat: "woff2",
        noHinting: true,
        preserveNameIds: COPYRIGHT_AND_LICENCE,
      });
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, font);
      return `@font-face {
        font-family: Brush;
        font-display: swap;
        src: url("${normalizePath(relative(dirname(id), file))}") format("woff2");
        unicode-range: ${kept.map((each) => `U+${each.codePointAt(0)?.toString(16)}`).join()};
      }`;
    },
  };
}
