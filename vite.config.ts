import { readdirSync } from "node:fs";
import { env } from "node:process";
import { defineConfig } from "vite";
import { prerender } from "./scripts/prerender.ts";

/** A path or a whole URL, with or without its slashes. */
const basePath = new URL(env.BASE_URL || "/", "http://localhost").pathname.replace(/\/?$/, "/");

/** A page's file is named after its URL. Files that start with a capital are shared between pages. */
const pages = readdirSync("pages").filter((file) => /^[a-z0-9]+\.tsx$/.test(file)).map((file) =>
  file.slice(0, -4)
);

export default defineConfig({
  base: basePath,
  publicDir: "static",
  plugins: [prerender(pages)],
  define: { IS_PREVIEW: JSON.stringify(env.PREVIEW === "1") },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "es" },
  build: {
    outDir: "dist/site",
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
