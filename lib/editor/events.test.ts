import assert from "node:assert/strict";
import {
  clearBoard,
  insertAtSpot,
  orientBoard,
  pickUp,
  removeAtSpot,
  selectAll,
  trimBoard,
} from "./commands.ts";
import { MIRROR, TURN } from "./editor.ts";
import { swapParts } from "./swap-commands.ts";
import { board, drag, middle, open, shows } from "./testing.ts";

function listenTo(design, tool) {
  const events = [], editor = open(design, tool, (event) => events.push(event));
  return { editor, events, kinds: () => events.map(({ kind }) => kind) };
}

const dragging = (...cells) => (editor) => drag(editor, ...cells);
const inTurn = (...actions) => (editor) => actions.forEach((action) => action(editor));
const undo = (editor) => editor.undo(),
  redo = (editor) => editor.redo(),
  remove = (editor) => editor.remove();

// deno-fmt-ignore
const ACTIONS = [
  ["placing", "relay-on", ". .", dragging([0, 0]), ["placed"]],
  ["duplicating", "select", "1 .", inTurn(selectAll, (editor) => editor.duplicate()), ["placed"]],
  ["drawing", "wire", ". .", dragging([0, 0], [1, 0]), ["wired"]],
  ["joining a crossing", "wire", "+", dragging([0, 0]), ["wired"]],
  ["connecting", "connect", "out q@e0/1 . .", dragging([0, 0], [3, 0]), ["wired"]],
  ["a stroke along wire", "wire", "╶───╴", dragging([0, 0], [1, 0]), ["erased"]],
  ["erasing some of the board", "erase", "1 1", dragging([0, 0]), ["erased"]],
  ["moving a part", "select", "1 .", dragging([0, 0], [1, 0]), ["moved"]],
  ["moving a pin", "select", "in a@w0/. .", dragging([-1, 0], [1, 1]), ["moved"]],
  ["dragging an edge", "wire", "1 .", dragging([2, 0], [3, 0]), ["resized"]],
  ["trimming", "lines", "1 .", trimBoard, ["resized"]],
  ["inserting a line", "lines", "1 .", inTurn(dragging([1, 0]), (editor) => insertAtSpot(editor, "row")), ["resized"]],
  ["turning the board", "wire", "1 .", (editor) => orientBoard(editor, TURN), ["oriented"]],
  ["moving onto a part", "select", "N>1", dragging([0, 0], [1, 0]), ["refused"]],
  ["undo and redo", "one", ".", inTurn(dragging([0, 0]), undo, redo), ["placed", "undone", "redone"]],
  ["undo and redo with no step to take", "wire", "1", inTurn(undo, redo), []],
  ["a preview", "one", ".", (editor) => editor.move(middle([0, 0])), []],
  ["selecting", "select", "1 .", dragging([0, 0]), []],
  ["mirroring a straight wire", "select", "──", inTurn(selectAll, (editor) => editor.orient(MIRROR)), []],
  ["clearing a blank board", "wire", ". .", clearBoard, []],
];

for (const [name, tool, before, act, expected] of ACTIONS) {
  Deno.test(`${name} sends ${expected.join(", ") || "no event"}`, () => {
    const { editor, kinds } = listenTo(before, tool);
    act(editor);
    assert.deepEqual(kinds(), expected);
  });
}

Deno.test("every step that empties the board hands over the board that was there", () => {
  for (const empty of [clearBoard, inTurn(selectAll, remove), dragging([0, 0], [2, 0])]) {
    const { editor, events } = listenTo("1 ──N>", "erase"), previous = board("1 ──N>");
    empty(editor);
    assert.deepEqual(events, [{ kind: "erased", previous, design: board(". . .") }, {
      kind: "replaced",
      previous,
    }]);
  }
});

Deno.test("a click on a pin presses it and is no edit", () => {
  const { editor, events } = listenTo("in a@w0/.");
  drag(editor, [-1, 0]);
  assert.deepEqual(events, [{ kind: "pin-pressed", pin: editor.state.design.pins[0] }]);
  assert.equal(editor.state.canUndo, false);
});

Deno.test("an offer is an edit only once it is accepted", () => {
  const { editor, kinds } = listenTo("╶───╴/. . .", "lines");
  drag(editor, [0, 0]);
  removeAtSpot(editor, "row");
  assert.deepEqual(kinds(), ["offered"]);
  editor.accept();
  assert.deepEqual(kinds(), ["offered", "resized", "replaced"]);
  shows(editor.state.design, ". . .");
});

Deno.test("a part that drops in is swapped at once, and a smaller one is offered", () => {
  const holding = (componentId) => ({
    ...board(". . . ./. . . ./. . . ."),
    placements: [{ componentId, x: 0, y: 0, rotation: 0, mirror: false }],
  });
  const same = listenTo(holding("small"));
  swapParts(same.editor, same.editor.state.design.placements, "flipped");
  assert.deepEqual(same.kinds(), ["swapped"]);

  const { editor, kinds } = listenTo(holding("large"));
  swapParts(editor, editor.state.design.placements, "small");
  editor.accept();
  assert.deepEqual([kinds(), editor.state.design.placements[0].componentId], [
    ["offered", "swapped"],
    "small",
  ]);
});

Deno.test("a click on a relay with the other kind in hand changes its kind, and keeps its way round", () => {
  const { editor, kinds } = listenTo(board("nv."));
  const [before] = editor.state.design.placements;
  pickUp(editor, "relay-off");
  editor.press({ x: 0.5, y: 0.5 });
  editor.release();
  assert.deepEqual([kinds(), editor.state.design.placements], [["swapped"], [{
    ...before,
    componentId: "relay-off",
  }]]);
});
