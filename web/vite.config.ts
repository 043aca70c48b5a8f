import { defineConfig } from "vite";
import { brush } from "./build/brush.ts";
import { listing } from "./build/listing.ts";
import { pyodide } from "./build/pyodide.ts";

const server = "http://127.0.0.1:8000";

export default defineConfig({
  base: "./",
  plugins: [brush(), pyodide(), listing()],
  worker: { format: "es" },
  build: {
    outDir: "../src/paizhuo/server/page",
    emptyOutDir: true,
    // WeChat on an older phone is the floor. <dialog> needs Safari 15.4.
    target: ["chrome86", "safari15.4", "firefox98"],
    assetsInlineLimit: 0,
  },
  server: { proxy: { "/api": server, "/pyodide": server, "/ws": { target: server, ws: true } } },
});
