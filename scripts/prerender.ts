import { resolve } from "node:path";
import { type InlineConfig, type Plugin, runnerImport } from "vite";

/** Makes each `pages/NAME.tsx` into `NAME.html`, which Vite then treats as any other HTML entry. */
export function prerender(names: string[]): Plugin {
  let root = "", base = "/";
  let oxc: InlineConfig["oxc"];
  const nameOf = (id: string): string | undefined =>
    names.find((name) => resolve(root, `${name}.html`) === resolve(root, id));

  async function render(name: string): Promise<string> {
    const config = { root, oxc, define: { "import.meta.env.BASE_URL": JSON.stringify(base) } };
    const { module } = await runnerImport<{ default: () => string }>(`/pages/${name}.tsx`, config);
    return module.default();
  }

  return {
    name: "prerender",
    enforce: "pre",
    config: () => ({
      appType: "mpa",
      build: { rolldownOptions: { input: names.map((name) => `${name}.html`) } },
    }),
    configResolved(config) {
      ({ root, base, oxc } = config);
    },
    resolveId: (id) => nameOf(id) && resolve(root, id),
    load: {
      filter: { id: /\.html$/ },
      handler(id) {
        const name = nameOf(id);
        return name && render(name);
      },
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const url = request.url ?? "/";
        const name = url.split("?")[0].slice(base.length) || "index";
        if (!names.includes(name)) return next();
        render(name)
          .then((html) => server.transformIndexHtml(url, html))
          .then((html) => response.setHeader("Content-Type", "text/html").end(html), next);
      });
    },
  };
}
