import assert from "node:assert/strict";
import { REFERENCES } from "../../stages/references.ts";
import { relayCpu } from "../test-support.ts";

const files = { "ours.json": JSON.stringify({ version: 1, components: REFERENCES }) };

Deno.test("rebuild prints a save that ends with the smaller part, and the receipt apart", () => {
  const { status, stdout, stderr } = relayCpu([
    "rebuild",
    "ours.json",
    "par:full-adder",
    "--with",
    "record:xor",
  ], files);
  const last = JSON.parse(stdout).components.at(-1);
  assert.deepEqual([status, last.stageId], [0, "full-adder"]);
  assert.match(
    stderr,
    new RegExp(`^XOR 4×3: 12 → 9\\n.*: 30 → \\d+\\n.*: 84 → ${last.width * last.height}\\n$`),
  );
  assert.equal(relayCpu(["verify", "out.json"], { "out.json": stdout }).status, 0);
});

Deno.test("rebuild says why a part was left out, and then prints the part as it was", () => {
  const { stdout, stderr } = relayCpu([
    "rebuild",
    "ours.json",
    "par:full-adder",
    "--with",
    "record:half-adder",
  ], files);
  assert.equal(JSON.parse(stdout).components.at(-1).id, "par:full-adder");
  assert.match(stderr, /was left out: it can drive a 0/);
});

Deno.test("rebuild refuses stand-ins that can't stand in", () => {
  const wrong = { ...REFERENCES.find(({ id }) => id === "par:or"), id: "wrong", stageId: "xor" };
  const save = { "s.json": JSON.stringify({ version: 1, components: [...REFERENCES, wrong] }) };
  for (
    const [ids, cause] of [[["wrong"], /doesn’t pass xor/], [["nothing"], /No part has/], [[
      "par:xor",
      "record:xor",
    ], /Choose one/]]
  ) {
    const { status, stdout, stderr } = relayCpu([
      "rebuild",
      "s.json",
      "par:add8",
      ...ids.flatMap((id) => ["--with", id]),
    ], save);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});
