// Holds the source to the layout that docs/architecture.md describes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync, Visitor } from "vite";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** What each place may import besides itself. A file belongs to the first place that its path starts with. */
const MAY_IMPORT: Record<string, string[]> = {
  "pages/": ["islands/", "stages/", "lib/", "static/"],
  "islands/": ["stages/", "lib/", "static/"],
  "cli/": ["islands/board/", "stages/", "lib/", "package.json"],
  "stages/": ["lib/game/", "lib/packs/", "lib/standings/", "lib/computer/", "lib/i18n/"],
  "lib/browser/": ["lib/"],
  "lib/i18n/": ["lib/game/", "lib/computer/", "lib/editor/", "lib/save/", "lib/packs/", "lib/standings/"],
  "lib/editor/": ["lib/game/"],
  "lib/standings/": ["lib/game/", "lib/save/", "lib/packs/"],
  // A save holds packs, and a pack holds parts, so these two share their schemas.
  "lib/packs/": ["lib/game/", "lib/save/"],
  "lib/save/": ["lib/game/", "lib/packs/"],
  "lib/computer/": ["lib/game/"],
  "lib/game/explain/": ["lib/game/"],
  "lib/game/verify/": ["lib/game/"],
  "lib/game/sim/": ["lib/game/"],
  "lib/game/": [],
};
const PURE = [
  "lib/game/",
  "lib/editor/",
  "lib/save/",
  "lib/computer/",
  "lib/packs/",
  "lib/standings/",
  "stages/",
];
const HOST_GLOBALS = new Set(
  `window self globalThis document navigator location localStorage sessionStorage indexedDB fetch Worker matchMedia
  requestAnimationFrame setTimeout setInterval addEventListener Deno process`.split(/\s+/),
);
const DOM_TYPE =
  /^((HTML|SVG)\w*Element|Element|Document|Storage|DOM[A-Z]\w+|(Pointer|Mouse|Keyboard|Wheel)Event)$/;
/** A verdict must be the same on every run. */
const UNREPEATABLE = new Set(["Date", "performance", "crypto", "Math.random"]);

interface Source {
  path: string;
  /** Paths from the root, or the names of packages. */
  imports: string[];
  /** Names that it uses and never binds. */
  globals: string[];
}

function readSource(path: string, text: string): Source {
  const imports: string[] = [], used = new Set<string>(), bound = new Set<string>(), keys = new Set<object>();
  const addImport = ({ source }: { source: object | null }) => {
    if (!source || !("value" in source)) return;
    const target = String(source.value);
    imports.push(target.startsWith(".") ? posix.join(posix.dirname(path), target) : target);
  };
  const addKey = (node: { key: object; computed: boolean }) => void (node.computed || keys.add(node.key));
  const bind = ({ id }: { id: object | null }) => void (id && "name" in id && bound.add(String(id.name)));
  new Visitor({
    ImportDeclaration: addImport,
    ImportExpression: addImport,
    ExportAllDeclaration: addImport,
    ExportNamedDeclaration: addImport,
    Property: addKey,
    PropertyDefinition: addKey,
    MethodDefinition: addKey,
    TSPropertySignature: addKey,
    TSMethodSignature: addKey,
    VariableDeclarator: bind,
    FunctionDeclaration: bind,
    TSInterfaceDeclaration: bind,
    TSTypeAliasDeclaration: bind,
    ImportSpecifier: ({ local }) => bind({ id: local }),
    MemberExpression({ object, property, computed }) {
      if (!computed) keys.add(property);
      if ("name" in object && "name" in property) used.add(`${object.name}.${property.name}`);
    },
    Identifier: (node) => void (keys.has(node) || used.add(node.name)),
  }).visit(parseSync(path, text).program);
  return { path, imports, globals: [...used].filter((name) => !bound.has(name)) };
}

const isForTests = (path: string) => /\.test\.tsx?$|\/testing\/|\/(testing|test-support)\.ts$/.test(path);
const isIn = (path: string, places: string[]) => places.some((place) => path.startsWith(place));
const placeOf = (path: string) => Object.keys(MAY_IMPORT).find((place) => path.startsWith(place));

function mayImport(path: string, target: string): boolean {
  const place = placeOf(path)!, targetPlace = placeOf(target);
  if (isForTests(target) || isIn(target, ["scripts/", "e2e/", "fixtures/", "../"])) return false;
  if (target.startsWith("node:")) return place === "cli/";
  if (!targetPlace) return !(isIn(path, PURE) && /^(@preact|preact|lucide)/.test(target));
  // Inside the game: verify → sim → netlist → model.
  if (place === "lib/game/sim/" && targetPlace === "lib/game/verify/") return false;
  if (path === "lib/game/model.ts") return false;
  return targetPlace === place || isIn(target, MAY_IMPORT[place]);
}

function breaches({ path, imports, globals }: Source): string[] {
  if (!placeOf(path)) return [`${path} has no place in the layout`];
  const isBanned = (name: string) =>
    isIn(path, PURE) && (HOST_GLOBALS.has(name) || DOM_TYPE.test(name)) ||
    isIn(path, ["lib/game/", "stages/"]) && UNREPEATABLE.has(name);
  return [
    ...imports.filter((target) => !mayImport(path, target)).map((target) => `${path} imports ${target}`),
    ...globals.filter(isBanned).map((name) => `${path} uses ${name}`),
  ];
}

Deno.test("imports run one way, and the game's logic is free of the DOM", () => {
  const sources = ["pages", "islands", "cli", "stages", "lib"]
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" })
        .map((file) => posix.join(top, ...file.split(sep)))
    )
    .filter((path) => /\.tsx?$/.test(path) && !isForTests(path))
    .map((path) => readSource(path, readFileSync(join(ROOT, path), "utf8")));
  assert.ok(sources.some(({ imports }) => imports.includes("lib/game/model.ts")));
  assert.deepEqual(sources.flatMap(breaches), []);
});

Deno.test("each kind of breach is noticed", () => {
  const count = (path: string, text: string) => breaches(readSource(path, text)).length;
  for (
    const [path, text] of [
      ["lib/game/a.ts", `import type { A } from "../../stages/define.ts";`],
      ["lib/game/a.ts", `export * from "./sim/event.ts";`],
      ["lib/game/sim/a.ts", `export { verify } from "../verify/verify.ts";`],
      ["lib/game/a.ts", `import "./testing/boards.ts";`],
      ["lib/save/a.ts", `import "./testing.ts";`],
      ["cli/a.ts", `import "./test-support.ts";`],
      ["lib/game/a.ts", `Math.random();`],
      ["lib/editor/a.ts", `import { h } from "preact";`],
      ["lib/editor/a.ts", `let event: PointerEvent;`],
      ["lib/save/a.ts", `localStorage.clear();`],
      ["lib/other/a.ts", ``],
      ["stages/a.ts", `await import("../islands/a.tsx");`],
      ["islands/a.tsx", `import "node:fs";`],
    ]
  ) assert.equal(count(path, text), 1, text);
  assert.equal(count("lib/game/a.ts", `// window\nconst a = { document: "self" }; a.document;`), 0);
});
