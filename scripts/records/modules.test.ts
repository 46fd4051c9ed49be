import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { generatedModules } from "./modules.ts";

Deno.test("the generated modules match the stages and languages (mend with `npm run records`)", async () => {
  const modules = await generatedModules();
  assert.match(modules.get("stages/not/figures.ts"), /par: 2, record: 2/);
  for (const [path, text] of modules) assert.equal(readFileSync(path, "utf8"), text, path);
});
