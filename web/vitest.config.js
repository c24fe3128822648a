import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  // Svelte runs effects only in its build for browsers.
  resolve: { conditions: ["browser"] },
  test: { environment: "happy-dom", isolate: false, css: { include: [/colours\.css|\?raw/] } },
});
