import assert from "node:assert/strict";
import { parseSave } from "./file.ts";
import { draftFrom, exportFrom, importInto, MemoryStorage, openTab, partFrom } from "./testing.ts";

const inner = partFrom("inner", "N>"), outer = partFrom("outer", "A = inner\nA>.");
const file = { components: [inner, outer], drafts: { not: draftFrom("A = outer\nA>::").design } };

function holding(fields) {
  const storage = new MemoryStorage(), store = openTab(storage);
  assert.equal(importInto(store, fields), undefined);
  return { storage, store, exported: () => JSON.parse(exportFrom(openTab(storage))) };
}

Deno.test("unknown fields at every level, and __proto__ as a name, survive import and export", () => {
  const part = partFrom("__proto__", "in a@w0\n──N>");
  const { design } = part;
  for (const level of [part, design, design.cells["0,0"], design.pins[0], design.placements[0]]) {
    level.extra = [1];
  }
  const whole = {
    version: 1,
    components: [part],
    drafts: { ["__proto__"]: design },
    best: {},
    draftDetails: { ["__proto__"]: { name: "下書き", extra: 1 } },
    otherDrafts: [{ stageId: "__proto__", design: outer.design, extra: 2 }],
    achievements: { first: null },
    ["__proto__"]: { a: 1 },
  };
  assert.deepEqual(holding(whole).exported(), whole);
});

Deno.test("a file's best is not taken", () => {
  assert.deepEqual(holding({ best: { not: 1 } }).exported().best, {});
});

Deno.test("clashing ids and drafts keep both sides, and a second import changes nothing", () => {
  const { storage, store } = holding({
    components: [partFrom("inner", "F>")],
    drafts: { not: inner.design },
  });
  const before = storage.dump();
  importInto(store, file);
  const after = storage.dump(), library = store.refresh();
  assert.deepEqual({ ...after, ...before }, after);
  assert.deepEqual(library.part(library.parts.get("outer").uses[0]).design, inner.design);
  assert.deepEqual(library.toSave().drafts.map((draft) => draft.design), [inner.design, file.drafts.not]);
  importInto(store, file);
  assert.deepEqual(storage.dump(), after);
});

Deno.test("a twin under another id is reused, unless it is borrowed and the file's is the player's own", () => {
  for (const [origin, used] of [["own", "twin"], ["borrowed", "inner"]]) {
    const { store } = holding({ components: [{ ...inner, id: "twin", origin }] });
    importInto(store, file);
    assert.deepEqual(store.refresh().parts.get("outer").uses, [used]);
  }
});

Deno.test("an import that doesn't fit changes nothing, wherever room runs out", () => {
  const more = { ...file, list: [2], last: "x".repeat(100) };
  const needed = holding({ ...more, list: [1, 2] }).storage.used;
  for (let quota = 30; quota < needed - 10; quota += 40) {
    const { storage, store } = holding({ list: [1] }), before = storage.dump();
    storage.quota = quota;
    assert.equal(importInto(store, more), "storage-full");
    assert.deepEqual(storage.dump(), before);
  }
});

Deno.test("unknown fields gain what they lack and lose nothing", () => {
  const { store, exported } = holding({ extra: { constructor: 1, none: null, list: [1] } });
  importInto(store, { extra: { constructor: 2, none: 2, list: [2, 1], added: 2 } });
  assert.deepEqual(exported().extra, { constructor: 1, none: null, list: [1, 2], added: 2 });
});

Deno.test("a backup restores the boards that stand on a damaged part", () => {
  const { storage, store } = holding(file), key = "relay-cpu/part/inner";
  storage.setItem(key, JSON.stringify({ ...JSON.parse(storage.getItem(key)), design: "!" }));
  importInto(store, file);
  const library = store.refresh();
  const [restored] = library.draftsOf("not")[0][1].uses;
  assert.deepEqual([library.parts.size, library.drafts.size], [2, 1]);
  assert.deepEqual(library.part(library.parts.get(restored).uses[0]).design, inner.design);
});

Deno.test("a bad part or draft name is reported and spoils nothing else", () => {
  const components = [{ ...inner, width: "1" }, outer];
  const save = parseSave(
    JSON.stringify({ ...file, version: 1, components, draftDetails: { not: { name: 1 } } }),
  );
  assert.deepEqual(save.damage.map(({ problem }) => problem.path), [
    "components[0].width",
    "draftDetails.not.name",
  ]);
  assert.deepEqual([save.parts, save.drafts], [[outer], [{ stageId: "not", design: file.drafts.not }]]);
});
