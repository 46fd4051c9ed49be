// How the site's scripts are cut into files. Vite would bundle the game's worker apart, with a second copy of the rules
// and the stages. Here it is an entry of the same build, and the page and the worker load one file of what both use.
import { resolve } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { LANGUAGES } from "../lib/i18n/language.ts";

const WORKER = resolve("islands/game.worker.ts"), EDITOR = resolve("islands/play/main.ts");
const BUNDLER_HELPERS = "\0rolldown/runtime.js";
const WORKER_URL = `new URL("../game.worker.ts", import.meta.url)`;

function reachedFrom(start: string, importsOf: (id: string) => string[]): Set<string> {
  const reached = new Set([start]);
  for (const id of reached) for (const imported of importsOf(id)) reached.add(imported);
  return reached;
}

export function chunks(): Plugin {
  let shared = new Set<string>(), editorImports = new Set<string>();
  const groups = [
    { name: "rules", test: (id: string) => shared.has(id) || id === BUNDLER_HELPERS, priority: 2 },
    // Each takes all that it imports. Left alone, the editor comes as fifty small files, which compress badly.
    { name: "kit", test: /kit\/(start|Shell)\.tsx$/, priority: 1 },
    ...LANGUAGES.map((name) => ({
      name,
      test: new RegExp(`(i18n/${name}/index|stages/not/${name}/task)\\.ts$`),
    })),
    { name: "editor", test: (id: string) => editorImports.has(id) },
  ];
  return {
    name: "chunks",
    apply: "build",
    enforce: "pre",
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Only pages preload. A list for each lazy import would weigh 2 kB, and a worker has no document to do it in.
          resolveDependencies: (_, files, { hostType }) => hostType === "html" ? files : [],
        },
        rolldownOptions: { output: { codeSplitting: { groups } } },
      },
    }),
    transform: {
      filter: { code: WORKER_URL },
      handler(code) {
        const worker = this.emitFile({ type: "chunk", id: WORKER, preserveSignature: false });
        return code.replace(WORKER_URL, `import.meta.ROLLUP_FILE_URL_${worker}`);
      },
    },
    buildEnd(error) {
      if (error) return;
      const atOnce = (id: string): string[] => this.getModuleInfo(id)?.importedIds ?? [];
      const later = (id: string): string[] => this.getModuleInfo(id)?.dynamicallyImportedIds ?? [];
      const ofWorker = reachedFrom(WORKER, (id) => [...atOnce(id), ...later(id)]);
      shared = new Set([...reachedFrom(EDITOR, atOnce)].filter((id) => ofWorker.has(id)));
      editorImports = new Set(atOnce(EDITOR));
    },
    generateBundle(_, bundle) {
      const view = viewInWorker(Object.values(bundle).filter((file) => file.type === "chunk"));
      if (view) this.error(`The game's worker would load ${view}, which needs a document.`);
    },
  };
}

function viewInWorker(files: Rolldown.OutputChunk[]): string | undefined {
  const byName = new Map(files.map((file) => [file.fileName, file]));
  const worker = files.find((file) => file.facadeModuleId === WORKER)!;
  const importsOf = (name: string): string[] => {
    const { imports, dynamicImports } = byName.get(name)!;
    return [...imports, ...dynamicImports];
  };
  return [...reachedFrom(worker.fileName, importsOf)]
    .flatMap((name) => byName.get(name)!.moduleIds)
    .find((id) => id !== WORKER && id.startsWith(resolve("islands")));
}
