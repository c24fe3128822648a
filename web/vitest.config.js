import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  // Svelte runs effects only in its build for browsers.
  resolve: { conditions: ["browser"] },
  // The tests read the games' texts and maps from the Python package.
  server: { fs: { allow: [".."] } },
  test: { environment: "happy-dom", isolate: false, css: { include: [/colours\.css|\?raw/] } },
});
