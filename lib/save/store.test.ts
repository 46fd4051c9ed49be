import assert from "node:assert/strict";
import { bestParts } from "./best.ts";
import { LEGACY_KEY } from "./entries.ts";
import { pickUpLegacySave } from "./legacy.ts";
import { draftCopyOf, originOfDraft } from "./save.ts";
import { draftFrom, exportFrom, importInto, MemoryStorage, openTab, partFrom } from "./testing.ts";

const inner = partFrom("inner", "N>"), outer = partFrom("outer", "A = inner\nA>.");
const draftsIn = (storage) => openTab(storage).refresh().toSave().drafts;
const idsIn = (storage) => [...openTab(storage).refresh().parts.keys()].sort();

Deno.test("two tabs keep each other's parts, and both versions of a draft", () => {
  const storage = new MemoryStorage(), a = openTab(storage), b = openTab(storage);
  a.putPart(inner);
  b.putPart(outer);
  const handle = a.putDraft(draftFrom("."));
  a.putDraft(draftFrom("N>"), handle);
  b.putDraft(draftFrom("F>"), handle);
  assert.deepEqual(idsIn(storage), ["inner", "outer"]);
  assert.deepEqual(draftsIn(storage), [draftFrom("F>"), draftFrom("N>")]);
});

Deno.test("what doesn't fit is held, exported, and written once there is room", () => {
  const storage = new MemoryStorage(), store = openTab(storage);
  storage.quota = 0;
  store.putPart(inner);
  assert.equal(store.entries.allWritten, false);
  assert.deepEqual(JSON.parse(exportFrom(store)).components, [inner]);
  storage.quota = Infinity;
  store.entries.retry();
  assert.equal(store.entries.allWritten, true);
  assert.deepEqual(idsIn(storage), ["inner"]);
});

Deno.test("with no storage, work can still be imported and exported", () => {
  const store = openTab(undefined);
  importInto(store, { components: [inner] });
  assert.equal(store.entries.allWritten, false);
  assert.deepEqual(JSON.parse(exportFrom(store)).components, [inner]);
});

Deno.test("a draft that waited for room doesn't overwrite what another tab wrote meanwhile", () => {
  const storage = new MemoryStorage(), a = openTab(storage), b = openTab(storage);
  const handle = a.putDraft(draftFrom("."));
  storage.quota = 0;
  a.putDraft(draftFrom("N>"), handle);
  storage.quota = Infinity;
  b.putDraft(draftFrom("F>"), handle);
  a.entries.retry();
  assert.deepEqual(draftsIn(storage), [draftFrom("F>"), draftFrom("N>")]);
});

Deno.test("the cache gives way to work", () => {
  const storage = new MemoryStorage({ "relay-cpu/cache/verdicts": "x".repeat(1000) });
  storage.quota = storage.used;
  openTab(storage).putPart(inner);
  assert.deepEqual(Object.keys(storage.dump()), ["relay-cpu/part/inner"]);
});

Deno.test("damaged entries are listed and never overwritten", () => {
  const damaged = {
    "relay-cpu/part/inner": "{",
    "relay-cpu/draft/d": '{"format":2}',
    "relay-cpu/field/f": "",
  };
  const storage = new MemoryStorage(damaged), store = openTab(storage);
  assert.equal(store.putPart(inner), false);
  importInto(store, { components: [inner], f: 1 });
  store.putDraft(draftFrom("."), { key: "d", raw: "what this tab last saw" });
  assert.deepEqual([store.refresh().damaged.size, idsIn(storage).length, draftsIn(storage).length], [
    3,
    1,
    1,
  ]);
  for (const [key, raw] of Object.entries(damaged)) assert.equal(storage.getItem(key), raw);
});

Deno.test("the cpu.kbn.one save is picked up once there is room, once only, and left alone", () => {
  const text = JSON.stringify({ version: 1, components: [inner], drafts: {}, best: {} });
  const storage = new MemoryStorage({ [LEGACY_KEY]: text });
  storage.quota = storage.used;
  assert.equal(pickUpLegacySave(openTab(storage)), text);
  storage.quota = Infinity;
  assert.equal(pickUpLegacySave(openTab(storage)), undefined);
  assert.deepEqual(idsIn(storage), ["inner"]);
  openTab(storage).remove(["part/inner"]);
  pickUpLegacySave(openTab(storage));
  assert.deepEqual(idsIn(storage), []);
  assert.equal(storage.getItem(LEGACY_KEY), text);
});

Deno.test("a cpu.kbn.one save that can't be read is handed back", () => {
  assert.equal(pickUpLegacySave(openTab(new MemoryStorage({ [LEGACY_KEY]: "{" }))), "{");
});

Deno.test("a copy keeps its origin until it is smaller", () => {
  const copy = draftCopyOf({ ...outer, origin: "borrowed" });
  const origins = [". . .", ". .", "."].map((board) => originOfDraft({ ...copy, ...draftFrom(board) }));
  assert.deepEqual(origins, ["borrowed", "borrowed", "own"]);
  assert.equal(originOfDraft(draftCopyOf(outer)), "own");
});

Deno.test("the best is the smallest of the player's own parts that pass", () => {
  const parts = [{ ...inner, origin: "shared" }, partFrom("fails", "."), outer, partFrom("big", ". . .")];
  assert.deepEqual([...bestParts(parts, (id) => id === "fails" ? "short" : "pass")], [["not", outer]]);
});

Deno.test("a program that waited for room is kept beside another tab's, and is then edited in place", () => {
  const storage = new MemoryStorage(), a = openTab(storage), b = openTab(storage);
  const programsIn = () => [...openTab(storage).refresh().programs.values()];
  const first = a.putProgram({ id: "p", name: "p", source: "nop" });
  storage.quota = 0;
  a.putProgram({ ...first, source: "A = 1" }, first);
  storage.quota = Infinity;
  b.putProgram({ ...first, source: "A = 2" }, first);
  a.entries.retry();
  const moved = programsIn().find(({ source }) => source === "A = 1");
  a.putProgram({ ...moved, source: "A = 3" }, moved);
  assert.deepEqual(programsIn().map(({ source }) => source), ["A = 2", "A = 3"]);
});
