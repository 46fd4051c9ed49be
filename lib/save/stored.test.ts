import assert from "node:assert/strict";
// Players hold storage like this, so these two files are never regenerated.
import dump from "../../fixtures/stored/format-1.json" with { type: "json" };
import expected from "../../fixtures/stored/format-1.expected.json" with { type: "json" };
import { fingerprint } from "../format/identity.ts";
import { exportFrom, MemoryStorage, openTab } from "./testing.ts";

Deno.test("format 1 opens whole, and opening it writes nothing", () => {
  const storage = new MemoryStorage(dump), store = openTab(storage);
  assert.equal(store.refresh().damaged.size, 0);
  assert.deepEqual(JSON.parse(exportFrom(store)), expected);
  assert.deepEqual(storage.dump(), dump);
});

Deno.test("the fingerprints stored in format 1 are those that we compute", () => {
  const { parts } = openTab(new MemoryStorage(dump)).refresh();
  for (const part of expected.components) {
    const { shape, uses } = parts.get(part.id);
    assert.deepEqual(fingerprint(part.design, part), { shape, uses });
  }
});
