import { readFileSync } from "node:fs";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defaultClientConditions, defineConfig, mergeConfig } from "vite";

const withServer = {
  base: "./",
  plugins: [svelte()],
  build: {
    outDir: "../src/insuto/static",
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
  },
  // `npm run dev` talks to a server that `scripts/play` has started.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8053", ws: true } } },
};

/** `scratch` is the folder in which scripts/build_site.py has put the site's other files. */
function staticSite(scratch) {
  return mergeConfig(withServer, {
    publicDir: `${scratch}/public`,
    define: { SITE_FILES: readFileSync(`${scratch}/index.json`, "utf8") },
    resolve: { conditions: ["site", ...defaultClientConditions] },
    worker: { format: "es" },
    build: { outDir: `${scratch}/site` },
  });
}

export default defineConfig(({ mode }) =>
  mode === "site" ? staticSite(process.env.INSUTO_SITE_SCRATCH) : withServer,
);
