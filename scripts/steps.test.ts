// A rule with a mistyped pattern passes everything, so each is shown a breach.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { CHECK_GLOBALS, CHECK_IMPORTS } from "./steps.ts";

/** Runs a check on a project that holds only `files`, and gives what it printed. */
function complaints(check, files) {
  const cwd = mkdtempSync(join(tmpdir(), "relay-cpu-"));
  try {
    for (const file of [".dependency-cruiser.js", ".oxlintrc.json", "package.json"]) {
      cpSync(file, join(cwd, file));
    }
    symlinkSync(resolve("node_modules"), join(cwd, "node_modules"), "junction");
    for (const [path, text] of files) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    const { status, stdout } = spawnSync("node", check, { cwd, encoding: "utf8" });
    assert.notEqual(status, 0);
    return stripVTControlCharacters(stdout);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

Deno.test("each import rule notices its breach, and no other", () => {
  const rows = [
    ["pages/a.tsx", ""],
    ["cli/a.ts", `import "node:fs";`],
    ["lib/browser/a.ts", ""],
    ["lib/save/testing.ts", `import "../../pages/a.tsx";`],
    ["lib/game/verify/a.ts", ""],
    ["lib/app/a.ts", `import "@preact/signals-core";`],
    ["lib/app/b.ts", `import "@preact/signals";`, "logic-has-no-views"],
    ["lib/app/c.ts", `import "../browser/a.ts";`, "logic-has-no-browser"],
    ["lib/editor/a.ts", `import "@preact/signals-core";`, "signals-start-in-app"],
    ["lib/editor/b.ts", `import type { A } from "../../cli/a.ts";`, "imports-run-one-way"],
    ["stages/a.ts", `await import("../pages/a.tsx");`, "imports-run-one-way"],
    ["lib/game/sim/a.ts", `export * from "../verify/a.ts";`, "imports-run-one-way"],
    ["lib/game/a.ts", `import "./sim/a.ts";`, "game-core-is-lowest"],
    ["lib/game/b.ts", `import "../editor/a.ts";`, "game-stands-alone"],
    ["lib/game/model.ts", `import "./a.ts";`, "model-imports-nothing"],
    ["islands/a.tsx", `import "node:fs";`, "only-cli-uses-node"],
    ["lib/save/a.ts", `import "./testing.ts";`, "no-test-helper-in-source"],
    ["lib/one/a.ts", `import "../two/b.ts";`],
    ["lib/one/b.ts", ""],
    ["lib/two/a.ts", `import "../one/b.ts";`],
    ["lib/two/b.ts", ""],
  ];
  const errors = complaints(CHECK_IMPORTS, rows).matchAll(/error (\S+): (\S+)/g);
  const expected = rows.filter(([, , rule]) => rule).map(([path, , rule]) => `${path} ${rule}`);
  assert.deepEqual(
    [...errors].map(([, rule, path]) => `${path} ${rule}`).sort(),
    [...expected, "lib/one no-folder-cycle", "lib/two no-folder-cycle"].sort(),
  );
});

Deno.test("logic can't reach the host, nor the game a clock or chance", () => {
  const refused = [
    ["lib/app/a.ts", "document.title;"],
    ["lib/app/b.ts", "setTimeout(() => {});"],
    ["lib/save/a.ts", "globalThis.localStorage;"],
    ["lib/editor/a.ts", "let event: PointerEvent;"],
    ["lib/game/a.ts", "Math.random();"],
    ["stages/a.ts", "Date.now();"],
  ];
  const allowed = [["lib/browser/a.ts", "document.title;"], ["lib/save/b.ts", "new Date();"]];
  const output = complaints([...CHECK_GLOBALS, "--format=json"], [...refused, ...allowed]);
  assert.deepEqual(
    JSON.parse(output).diagnostics.map(({ filename }) => filename).sort(),
    refused.map(([path]) => path).sort(),
  );
});
