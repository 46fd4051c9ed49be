import assert from "node:assert/strict";
import frozen from "../../fixtures/stored/bin-1.json" with { type: "json" };
import { BONUS_PACK } from "../../stages/bonus-pack.ts";
import { clearBoard } from "../editor/commands.ts";
import { parseBoardText } from "../game/board-text.ts";
import { packIdOf } from "../packs/pack.ts";
import { draftFrom, importInto, MemoryStorage, partFrom } from "../save/testing.ts";
import { DAY_MS } from "./surroundings.ts";
import { build, openGame, playStage, settle, TestBrowser } from "./testing.ts";

const inner = partFrom("inner", "N>"), outer = partFrom("outer", "A = inner\nA>.");
const ids = (app) => [...app.save.parts.value.keys()].sort();
const part = (id) => ({ kind: "part", id });
const boards = (app) =>
  app.save.store.refresh().toSave().drafts.map(({ design }) => design.placements.length);

Deno.test("a part comes back from the bin with the parts inside it, however many were deleted since", async () => {
  const app = await openGame(), others = Array.from({ length: 25 }, (_, i) => partFrom(`p${i}`, "F>"));
  importInto(app.save.store, { components: [inner, outer, ...others] });
  assert.equal((await app.bin.discard(part("inner"))).outcome, "in-use");
  const { item } = await app.bin.discard(part("outer"));
  for (const { id } of [inner, ...others]) await app.bin.discard(part(id));
  assert.deepEqual(ids(app), []);
  await app.bin.restore(item);
  assert.deepEqual(app.save.library.value.toSave().parts, [inner, outer]);
  assert.deepEqual(app.bin.items.value.map(({ name }) => name).slice(-2), ["p0", "inner"]);
});

Deno.test("nothing is deleted that the bin can't keep, until the player says so", async () => {
  const browser = new TestBrowser(), app = await openGame(browser), { store } = app.save;
  importInto(store, {
    components: [inner],
    packs: [BONUS_PACK],
    programs: [{ id: "p", name: "p", source: "" }],
  });
  const { key } = store.putDraft(draftFrom("N>")), before = store.dump();
  const things = [part("inner"), { kind: "draft", id: key }, { kind: "program", id: "p" }, {
    kind: "pack",
    id: packIdOf(BONUS_PACK),
  }];
  browser.bin.isFull = true;
  for (const thing of [...things, { kind: "everything" }]) {
    assert.equal((await app.bin.discard(thing)).outcome, "unkept");
  }
  assert.deepEqual(store.dump(), before);
  for (const thing of things) app.bin.deleteForGood(thing);
  assert.deepEqual(store.dump(), []);
});

Deno.test("starting afresh can be undone whole", async () => {
  const app = await openGame();
  importInto(app.save.store, {
    components: [inner, outer],
    drafts: { not: draftFrom("N>").design },
    mine: [1],
  });
  const before = app.save.library.value.toSave(), { item } = await app.bin.discard({ kind: "everything" });
  assert.deepEqual(app.save.store.dump(), []);
  await app.bin.restore(item);
  assert.deepEqual(app.save.library.value.toSave(), before);
});

Deno.test("deleting twice at once bins once, and what changes meanwhile stays", async () => {
  const app = await openGame();
  importInto(app.save.store, { components: [inner, partFrom("other", "F>")] });
  const twice = await Promise.all([app.bin.discard(part("inner")), app.bin.discard(part("inner"))]);
  assert.deepEqual(twice.map(({ outcome }) => outcome), ["binned", "changed"]);
  const deleting = app.bin.discard(part("other"));
  app.parts.rename("other", "dear to me");
  assert.equal((await deleting).outcome, "changed");
  await app.bin.refresh();
  assert.deepEqual([ids(app), app.bin.items.value.length], [["other"], 1]);
});

Deno.test("the bin keeps things for 30 days, or until it is emptied", async () => {
  const browser = new TestBrowser(), app = await openGame(browser);
  importInto(app.save.store, { components: [inner, outer] });
  await app.bin.discard(part("outer"));
  browser.now += 29 * DAY_MS;
  await app.bin.discard(part("inner"));
  const countLater = async (days) => {
    browser.now += days * DAY_MS;
    await app.bin.refresh();
    return (await browser.bin.keys()).length;
  };
  assert.deepEqual([await countLater(0), await countLater(2)], [2, 1]);
  await app.bin.empty();
  assert.equal(await countLater(0), 0);
});

Deno.test("a draft that no screen reaches goes to the bin with a part that it uses", async () => {
  const app = await openGame(), { design } = draftFrom("A = inner\nA>");
  importInto(app.save.store, {
    components: [inner],
    drafts: { clipboard: design, "pack:gone": design, not: design },
  });
  assert.equal((await app.bin.discard(part("inner"))).outcome, "in-use");
  await app.bin.discard({ kind: "draft", id: app.drafts.ofStage("not")[0][0] });
  const { item } = await app.bin.discard(part("inner"));
  assert.deepEqual(app.save.store.dump(), []);
  await app.bin.restore(item);
  assert.deepEqual(boards(app), [1, 1]);
});

Deno.test("a cleared board is in storage or in the bin at every moment", async () => {
  for (const isBinFull of [false, true]) {
    const browser = new TestBrowser(), tab = new MemoryStorage(), app = await openGame(browser, tab);
    const play = playStage(app, "not"), news = [];
    play.news.listen((item) => news.push(item));
    await build(play.session.value, "1 N>");
    browser.bin.isFull = isBinFull;
    clearBoard(play.session.value.editor);
    assert.deepEqual(boards(app), [0, 2]);
    await settle();
    assert.deepEqual([boards(app), news], isBinFull ? [[0, 2], ["kept-as-draft"]] : [[0], []]);
    if (isBinFull) continue;
    const reloaded = await openGame(browser, tab);
    await settle();
    await reloaded.bin.restore(reloaded.bin.items.value[0]);
    assert.deepEqual(boards(reloaded), [0, 2]);
  }
});

Deno.test("bin 1 opens whole", async () => {
  const browser = new TestBrowser();
  for (const [key, dump] of frozen) await browser.bin.set(key, dump);
  const app = await openGame(browser);
  await settle();
  assert.deepEqual(app.bin.items.value.map(({ kind, name }) => [kind, name]), [["board", "下書き"], [
    "part",
    "outer",
  ]]);
  for (const item of app.bin.items.value) await app.bin.restore(item);
  const { parts, drafts } = app.save.library.value.toSave();
  assert.deepEqual([parts, drafts], [[inner, outer], [{
    stageId: "not",
    name: "下書き",
    design: parseBoardText("1 N>"),
  }]]);
});
