// Files, links and board text as they really arrive, and as they shouldn't.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { base64urlnopad } from "@scure/base";
import fc from "fast-check";
import { Deflate } from "fflate";
import { findStage } from "../../stages/index.ts";
import { BoardTextError, parseBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { lookupIn } from "../game/model.ts";
import { readFixture } from "../game/testing/fixtures.ts";
import { verify } from "../game/verify/verify.ts";
import { parseSave, readSave } from "./file.ts";
import { fileJsonSchema } from "./json-schema.ts";
import { FileError } from "../format/json.ts";
import { makeFragment, readFragment } from "./link.ts";
import { makeSave } from "./make-file.ts";
import { narrowed, planMerge, planMerges } from "./merge.ts";
import { saveOfPart } from "./save.ts";
import { scratchStore } from "./store.ts";

const { lookup } = readFixture("rules");
const nested = saveOfPart({ ...lookup("and-from-a-workbench-part"), name: "論理積 ✨ עברית" }, lookup);
const SAMPLE = makeSave({
  ...nested,
  drafts: [{ stageId: "not", design: lookup("not-with-a-wire-that-misses-the-pin").design }],
}, new Map());
const bytesOf = (text) => new TextEncoder().encode(text);

function problemOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof FileError) return error.problem;
    throw error;
  }
}

/** All that an import goes on to do with what was read. */
function takeIn(save) {
  const store = scratchStore([]);
  store.add(planMerge(store.refresh(), save).additions);
  const { parts } = store.refresh().toSave(), expander = new Expander(lookupIn(parts));
  return parts.map((part) => verify(findStage(part.stageId), expander.part(part)).verdict);
}

Deno.test("a file as people really have it reads like a clean one", () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const pretty = JSON.stringify(JSON.parse(SAMPLE), reversed, "\t");
  for (const text of [`\uFEFF${SAMPLE}`, pretty, `\uFEFF${pretty.replaceAll("\n", "\r\n")}\r\n`]) {
    assert.deepEqual(readSave(bytesOf(text)), parseSave(SAMPLE));
  }
});

Deno.test("anything else is refused by its cause and place", () => {
  const problem = (text) => problemOf(() => readSave(bytesOf(text)));
  assert.deepEqual(problem('{\n  "version": 1,\n  "compo'), { code: "cut-short", line: 3, column: 3 });
  assert.deepEqual(problem('{"version": 1,}'), { code: "not-json", line: 1, column: 15 });
  assert.deepEqual(problem('{\n"version": 1,,\n"components": []}'), {
    code: "not-json",
    line: 2,
    column: 14,
  });
  assert.deepEqual(problem("<!doctype html>"), { code: "not-json", line: 1, column: 1 });
  assert.deepEqual(problem('{"version":2}'), { code: "newer-version", version: 2 });
  assert.equal(problem("null").code, "not-a-save");
  assert.equal(problem("[".repeat(1e6)).code, "too-nested");
  assert.equal(
    problem(`{"version":1,"components":[],"x":${"[".repeat(1e5)}${"]".repeat(1e5)}}`).code,
    "too-nested",
  );
  assert.equal(problemOf(() => readSave(Uint8Array.of(0x7b, 0x83, 0x8a, 0x7d))).code, "not-utf8");
  const chain = `{"version":1,"components":[${Array(100_000).fill("{}")}]}`;
  assert.deepEqual(problem(chain), { code: "too-many-parts", limit: 5000 });
});

Deno.test("a link holds a file, and one that is cut short or unpacks to gigabytes is refused", () => {
  const fragment = makeFragment(SAMPLE);
  assert.deepEqual(readFragment(`#${fragment}`), bytesOf(SAMPLE));
  for (let length = 0; length < fragment.length - 2; length++) {
    assert.equal(
      problemOf(() => readSave(readFragment(fragment.slice(0, length))))?.code,
      "bad-link",
      `${length}`,
    );
  }
  assert.equal(problemOf(() => readFragment("v2.AAAA")).code, "newer-version");

  // A flushed block can be repeated: 4,000 of these unpack to 4 GB.
  const chunks = [], deflate = new Deflate((chunk) => chunks.push(...chunk));
  deflate.push(new Uint8Array(1e6));
  deflate.flush(true);
  const bomb = new Uint8Array(chunks.length * 4000).map((_, i) => chunks[i % chunks.length]);
  assert.equal(problemOf(() => readFragment(`v1.${base64urlnopad.encode(bomb)}`)).code, "file-too-large");
});

Deno.test("the frozen link of version 1 opens", () => {
  const save = readSave(readFragment(readFileSync("fixtures/stored/link-1.txt", "utf8")));
  assert.deepEqual(save.parts.map(({ name }) => name), ["workbench-part", "論理積 ✨ עברית"]);
  assert.deepEqual(takeIn(save).sort(), ["pass", "untested"]);
});

Deno.test("the JSON Schema in the docs is current (mend with `npm run schema`)", () => {
  assert.deepEqual(
    JSON.parse(readFileSync("docs/save.schema.json", "utf8")),
    JSON.parse(JSON.stringify(fileJsonSchema())),
  );
});

Deno.test("several files merge as one, and a choice brings the parts inside it", () => {
  const clashing = { ...nested, parts: [{ ...lookup("zero"), id: "workbench-part" }] };
  const { parts, additions } = planMerges(scratchStore([]), [nested, nested, clashing]);
  assert.deepEqual(parts.map(({ standing }) => standing), [
    "new",
    "new",
    "identical",
    "identical",
    "conflict",
  ]);
  assert.equal(new Set(additions.parts.map(({ id }) => id)).size, 3);
  assert.deepEqual(narrowed(additions, new Set([additions.parts[1]])).parts, additions.parts.slice(0, 2));
});

/** A text with a few stretches replaced. */
const spoilt = (text, pieces) =>
  fc.array(fc.tuple(fc.nat(text.length), fc.nat(6), pieces), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((rest, [at, length, piece]) => rest.slice(0, at) + piece + rest.slice(at + length), text)
    );

Deno.test("fuzzed files give a save that can be imported and judged, or a clear error", () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 0, 2, 8, 1e9, 2 ** 53, "__proto__", "relay-on", "workbench-part"),
  );
  const withValueChanged = fc.tuple(fc.nat(190), odd).map(([place, value]) => {
    let seen = 0;
    return JSON.stringify(JSON.parse(SAMPLE), (_, old) => seen++ === place ? value : old);
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(spoilt(SAMPLE, fc.string()), withValueChanged), (text) => {
      outcomes.add(
        problemOf(() => takeIn(readSave(bytesOf(text))).forEach((verdict) => outcomes.add(verdict)))?.code,
      );
    }),
    { seed: 6, numRuns: 2000 },
  );
  for (const outcome of ["pass", "invalid", "not-json", "bad-field"]) assert(outcomes.has(outcome), outcome);
});

Deno.test("fuzzed links and board text give a value or a clear error", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(spoilt(makeFragment(SAMPLE), fc.stringMatching(/^[\w%-]{0,6}$/)), (fragment) => {
      outcomes.add(problemOf(() => takeIn(readSave(readFragment(fragment))))?.code ?? "read");
    }),
    { seed: 6, numRuns: 1500 },
  );
  const glyphs = fc.string({ unit: fc.constantFrom(..."NFSAn>v^1.:+#─┬━ \n@8=é"), maxLength: 4 });
  fc.assert(
    fc.property(spoilt("in a@w1 b:8@e1\nout q@e0\nA = x\n1 f>n>┬─\n──┤ ├─+─\n1 N>A>┘", glyphs), (text) => {
      try {
        new Expander(() => undefined).board(parseBoardText(text));
        outcomes.add("board");
      } catch (error) {
        assert(error instanceof BoardTextError, error);
        outcomes.add("bad board");
      }
    }),
    { seed: 6, numRuns: 1500 },
  );
  for (const outcome of ["bad-link", "not-json", "board", "bad board"]) {
    assert(outcomes.has(outcome), outcome);
  }
});
