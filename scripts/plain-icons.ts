import { resolve } from "node:path";
import type { Plugin } from "vite";

/** Keeps only the shapes of Lucide's icons, and has islands/kit/icon.ts draw them. */
export function plainIcons(): Plugin {
  return {
    name: "plain-icons",
    apply: "build",
    load: {
      filter: { id: /lucide-preact\/dist\/esm\/icons\/(?!index\.)/ },
      async handler(id) {
        const shapes = /node: (\[.*?\])(,\s+aliases:.*?)?\n};/s.exec(
          await this.fs.readFile(id, { encoding: "utf8" }),
        );
        if (!shapes) return this.error(`Found no shapes in ${id}.`);
        return `import { iconOf } from ${JSON.stringify(resolve("islands/kit/icon.ts"))};
          export default /* @__PURE__ */ iconOf(${shapes[1].replace(/,\s+key: "\w+"/g, "")});`;
      },
    },
  };
}
