import { defineConfig } from "vite";

/** One file with every library inside it, so that the package has no dependencies to install. */
export default defineConfig({
  publicDir: false,
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  ssr: { noExternal: true },
  build: {
    ssr: "cli/main.ts",
    target: "node20",
    outDir: "dist/cli",
    rolldownOptions: {
      output: { entryFileNames: "relay-cpu.js", banner: "#!/usr/bin/env node", codeSplitting: false },
    },
  },
});
