import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defaultClientConditions, defineConfig, mergeConfig } from "vite";
import { japaneseFont } from "./japanese-font.js";

const withServer = {
  base: "./",
  plugins: [svelte(), japaneseFont()],
  build: {
    outDir: "../src/insuto/static",
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
  },
  // `npm run dev` talks to a server that `scripts/play` has started.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8053", ws: true } } },
};

/** `scratch` is the folder in which scripts/build_site.py has put the site's other files. */
async function staticSite(scratch) {
  const { VitePWA } = await import("vite-plugin-pwa"); // Installing Insuto does not fetch it.
  const withIntegrity = (file) => {
    const digest = createHash("sha256").update(readFileSync(`${scratch}/site/${file.url}`));
    return { ...file, integrity: `sha256-${digest.digest("base64")}` };
  };
  const icon = (size, purpose) => {
    return { src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose };
  };
  const installable = VitePWA({
    strategies: "injectManifest",
    srcDir: "src/site",
    filename: "service-worker.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*"],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      manifestTransforms: [(files) => ({ manifest: files.map(withIntegrity) })],
    },
    manifest: {
      name: "Insuto",
      short_name: "Insuto",
      description: "Learn and play board games, with or without a signal.",
      theme_color: "#f4ecd8",
      background_color: "#f4ecd8",
      icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    },
  });
  return mergeConfig(withServer, {
    plugins: [installable],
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
