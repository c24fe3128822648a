import { svelte } from "@sveltejs/vite-plugin-svelte";
import { parse } from "svelte/compiler";
import { defineConfig } from "vite";

/** Keeps only a component's module script, which has the card lists. The rest needs a browser. */
const withoutPictures = {
  name: "without-pictures",
  enforce: "pre",
  transform(source, path) {
    if (!path.endsWith(".svelte")) return null;
    const script = parse(source, { modern: true }).module;
    return script ? source.slice(script.start, script.end) : "";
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
