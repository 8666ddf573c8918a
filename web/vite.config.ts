import { defineConfig } from "vite";
import { fonts } from "./fonts.mjs";
import { startCheck } from "./start-check.mjs";

const NOTICES = "licences.md";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  plugins: [fonts(NOTICES), startCheck()],
  build: {
    outDir: "../src/stonetable/client",
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
    license: { fileName: NOTICES },
    rolldownOptions: {
      input: { index: "index.html", sw: "src/platform/offline/sw.ts" },
      // A service worker serves only what lies beside or below it, and its name must not change.
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
  worker: { format: "es" },
  // `npx vite` reloads as you type, and sends the rest to a running `stonetable serve`.
  server: { proxy: { "^/(api|sounds)/": "http://127.0.0.1:8000" } },
});
