import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [svelte()],
  build: {
    outDir: "../src/insuto/static",
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
  },
  // `npm run dev` talks to a server that `scripts/play` has started.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8053", ws: true } } },
});
