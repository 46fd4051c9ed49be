import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { figuresModule, withTable } from "./tables.ts";

Deno.test("the figures in the game and the docs are those of the boards (mend with `npm run records`)", () => {
  assert.equal(readFileSync("stages/figures.ts", "utf8"), figuresModule());
  const page = readFileSync("docs/records.md", "utf8");
  assert.match(page, /^\| `cpu8` \|/m);
  assert.equal(page, withTable(page));
});
