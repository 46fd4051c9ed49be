import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readSave } from "../lib/save/file.ts";
import { judgeSave } from "./judge.ts";

Deno.test("a judgement keeps no circuit alive, since a small save can expand to gigabytes", () => {
  const judgements = judgeSave(readSave(readFileSync("fixtures/rules.json")), [], { withReasons: true });
  assert(judgements.some(({ reasons }) => reasons.length > 1));
  assert.deepEqual(JSON.parse(JSON.stringify(judgements)), judgements);
});
