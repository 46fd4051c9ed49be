import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { build, openGame, playStage, settle } from "../app/testing.ts";
import { fingerprint } from "../format/identity.ts";
import { BoardTextError, makeBoardText } from "../game/board-text.ts";
import { Expander } from "../game/circuit.ts";
import { labelOf, MAX_LABEL, withLabel } from "../game/labels.ts";
import { nameOfNets, nameOfProbe } from "../inspect/probe.ts";
import { parseSave } from "../save/file.ts";
import { makeFragment, readFragment } from "../save/link.ts";
import { exportFrom, importInto, MemoryStorage, openTab } from "../save/testing.ts";
import { orientBoard, selectAll, trimBoard } from "./commands.ts";
import { TURN } from "./editor.ts";
import { namePart, nameWire } from "./name-commands.ts";
import { swapParts } from "./swap-commands.ts";
import { board, context, drag, middle, open, shows, take } from "./testing.ts";

const namesOn = ({ cells, placements }) =>
  [...placements, ...Object.values(cells)].flatMap((thing) => labelOf(thing) ?? []).sort();

Deno.test("a name is one short line of text, whatever a file holds", () => {
  const [relay] = board("N>").placements;
  assert.equal(labelOf(withLabel(relay, "  a\n\u202e<b>\x1b ")), "a <b>");
  assert.equal(labelOf({ ...relay, label: "😀".repeat(1000) }), "😀".repeat(MAX_LABEL));
  for (const label of [5, null, {}, " "]) assert.equal(labelOf({ ...relay, label }), undefined);
  assert.deepEqual(withLabel(withLabel(relay, "a"), " "), relay);
});

Deno.test("board text keeps names, and says what is wrong with one", () => {
  const text = 'name 0,0 "桁 \\"上\\\\"\nname 1,0 "a"\n──N>';
  assert.deepEqual(namesOn(board(text)), ["a", '桁 "上\\']);
  assert.equal(makeBoardText(board(text), context.parts), text);
  for (const bad of ['name 0,0 "a"/.', 'name 0,0 "a"/+', "name 0,0 a/─", 'name 0,0 "\\q"/─']) {
    assert.throws(() => board(bad), BoardTextError);
  }
});

Deno.test("naming is one step, changes no fingerprint, and leaves a wire one name", () => {
  const editor = open('name 0,0 "old"/────N>'), before = editor.state.design;
  nameWire(editor, 1, { x: 1, y: 0 }, "new");
  namePart(editor, before.placements[0], "K1");
  shows(editor.state.design, 'name 1,0 "new"/name 2,0 "K1"/────N>');
  assert.deepEqual(fingerprint(editor.state.design), fingerprint(before));
  nameWire(editor, 1, { x: 0, y: 0 }, "");
  assert.deepEqual(namesOn(editor.state.design), ["K1"]);
  for (let i = 0; i < 3; i++) editor.undo();
  assert.deepEqual([editor.state.design, editor.state.canUndo], [before, false]);
});

Deno.test("names outlast every edit that leaves something of their wire or part", () => {
  const text = 'in a@n1/out q@e2/A = small/name 0,2 "P"/name 3,2 "w"/' +
    ". │ . . . ./. │ . . . ./A>::────────/. . . . . ./. . . . . ./. . . . . .";
  const using = (tool, ...path) => (editor) => {
    take(editor, tool);
    drag(editor, ...path);
  };
  const edits = {
    crossing: using("wire", [3, 1], [3, 2], [3, 3]),
    branching: using("wire", [3, 2], [3, 3]),
    erasing: using("erase", [3, 2]),
    covering: using("relay-on", [3, 2]),
    moving: using("select", [0, 2], [0, 4]),
    turning: (editor) => orientBoard(editor, TURN),
    narrowing: (editor) => editor.resize({ width: 3, height: 6 }),
    async swapping(editor) {
      await swapParts(editor, editor.state.design.placements, "large");
      editor.accept();
    },
  };
  return Promise.all(
    Object.entries(edits).map(async ([name, edit]) => {
      const editor = open(text);
      await edit(editor);
      assert(editor.state.canUndo, name);
      assert.deepEqual(namesOn(editor.state.design), ["P", "w"], name);
    }),
  );
});

Deno.test("a name in a row or column that goes moves along its wire", () => {
  const editor = open('in a@w1/out q@s3/name 1,1 "w"/. . . ./──────┐/. . . │');
  trimBoard(editor);
  shows(editor.state.design, 'in a@w0/out q@s0/name 0,0 "w"/┐');
});

Deno.test("a crossed name stays with its own wire, a copy takes names along, and an erased wire loses its name", () => {
  const editor = open('name 1,1 "w"/. . . . . ./╶───╴ . . ./. . . . . .');
  drag(editor, [1, 0], [1, 1], [1, 2]);
  assert.equal(labelOf(editor.state.design.cells["0,1"]), "w");
  selectAll(editor);
  editor.duplicate();
  assert.deepEqual(namesOn(editor.state.design), ["w", "w"]);
  editor.remove();
  assert.deepEqual(namesOn(editor.state.design), ["w"]);
});

Deno.test("a probe goes by its wire's name, or by its lane of a named bus", () => {
  const rows = Array.from({ length: 7 }, () => ". ::──").join("/");
  const circuit = new Expander(context.parts).board(board(`name 0,0 "x"/name 2,1 "low"/━━S>──/${rows}`));
  const nameAt = (x, y) => nameOfProbe(circuit, { trail: [], point: middle([x, y]) });
  assert.deepEqual([nameAt(0, 0), nameAt(2, 1), nameAt(2, 3)], ["x", "low", "x.3"]);
  assert.equal(nameOfNets(circuit, []), undefined);
});

Deno.test("a registered board stays registered when it is named, and its part takes the names", async () => {
  const app = await openGame(), session = playStage(app, "not").session.value;
  await build(session, "in a@n1\nout out@e0\n1 N>──");
  session.registering.register();
  const { id } = session.registering.latest.value.part;
  namePart(session.editor, session.design.value.placements[1], "K1");
  await settle();
  assert.equal(session.registering.isDone.value, true);
  assert.deepEqual(namesOn(app.save.library.value.part(id).design), ["K1"]);
  session.editor.undo();
  assert.deepEqual(namesOn(app.save.library.value.part(id).design), []);
});

// Players hold files like this one, so it is never regenerated.
Deno.test("the frozen file with names survives import, storage, export and a link", () => {
  const file = JSON.parse(readFileSync("fixtures/stored/names-1.json", "utf8")),
    storage = new MemoryStorage();
  importInto(openTab(storage), file);
  const linked = readFragment(makeFragment(exportFrom(openTab(storage))));
  const { parts, drafts } = parseSave(new TextDecoder().decode(linked));
  assert.deepEqual([parts[0].design, drafts[0].design], [file.components[0].design, file.drafts.workbench]);
  assert.deepEqual([namesOn(parts[0].design), namesOn(drafts[0].design)], [["K1", "出力"], ["<b>first</b>"]]);
});
