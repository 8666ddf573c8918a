import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  build: { outDir: "../src/stonetable/client", emptyOutDir: true, chunkSizeWarningLimit: 800 },
  // `npx vite` reloads as you type, and sends the rest to a running `stonetable serve`.
  server: { proxy: { "^/(api|sounds)/": "http://127.0.0.1:8000" } },
});
