import { svelte } from "@sveltejs/vite-plugin-svelte";
import { parse } from "svelte/compiler";
import { defineConfig } from "vite";

/** Keeps the card lists of a game's Guide.svelte and drops its pictures, which need a browser. */
const withoutPictures = {
  name: "without-pictures",
  enforce: "pre",
  transform(source, path) {
    if (!path.endsWith("/Guide.svelte")) return null;
    const { start, end } = parse(source, { modern: true }).module;
    return source.slice(start, end);
  },
};

/** Bundles main.ts and all that it imports into one program for Node.js. */
export default defineConfig({
  plugins: [withoutPictures, svelte()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "ask/main.ts",
    emptyOutDir: true,
    rolldownOptions: { output: { entryFileNames: "ask.mjs", chunkFileNames: "[name]-[hash].mjs" } },
  },
});
