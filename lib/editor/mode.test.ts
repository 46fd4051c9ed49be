import assert from "node:assert/strict";
import { removeAtSpot } from "./commands.ts";
import { Editor } from "./editor.ts";
import { board, context, drag, middle, open, shows, take } from "./testing.ts";
import { cursorFor } from "./tools/tool.ts";

const UNWIRED = "out q@e0/1 . .", WIRED = "out q@e0/1 ────";

Deno.test("a drag lasts from its press to its release, and cancelling it changes nothing", () => {
  for (const [end, after] of [["release", "╶─╴"], ["cancelGesture", ". ."], ["escape", ". ."]]) {
    const editor = open(". .");
    editor.press(middle([0, 0]));
    editor.move(middle([1, 0]));
    assert.equal(editor.state.mode, "dragging");
    editor[end]();
    assert.equal(editor.state.mode, "idle");
    shows(editor.state.design, after);
  }
});

Deno.test("the listener hears of each mode of a gesture made in two clicks", () => {
  const modes = [];
  const editor = new Editor(board(UNWIRED), context, {
    changed: ({ mode }) => modes.push(mode),
    happened() {},
  });
  take(editor, "connect");
  drag(editor, [0, 0]);
  editor.move(middle([3, 0]));
  drag(editor, [3, 0]);
  assert.deepEqual(modes, ["idle", "dragging", "waiting", "waiting", "dragging", "idle"]);
  shows(editor.state.design, WIRED);
});

Deno.test("a waiting gesture outlasts a cancelled press, with either button", () => {
  for (const press of [{}, { erases: true }]) {
    const editor = open(UNWIRED, "connect");
    drag(editor, [0, 0]);
    editor.press(middle([1, 0]), press);
    editor.cancelGesture();
    assert.equal(editor.state.mode, "waiting");
    drag(editor, [3, 0]);
    shows(editor.state.design, WIRED);
  }
});

Deno.test("a waiting gesture ends with escape, another tool or a second click on its start", () => {
  for (const end of [(it) => it.escape(), (it) => take(it, "wire"), (it) => drag(it, [0, 0])]) {
    const editor = open(UNWIRED, "connect");
    drag(editor, [0, 0]);
    end(editor);
    assert.deepEqual([editor.state.mode, editor.state.canUndo], ["idle", false]);
  }
});

Deno.test("an offer stays while the pointer moves, and can't be accepted once it is dropped", () => {
  for (const drop of [(it) => it.escape(), (it) => drag(it, [1, 1]), (it) => it.undo()]) {
    const editor = open("╶───╴/. . .", "lines");
    drag(editor, [0, 0]);
    removeAtSpot(editor, "row");
    editor.move(middle([2, 1]));
    assert.deepEqual([editor.state.mode, editor.state.proposal.design.height], ["offering", 1]);
    drop(editor);
    editor.accept();
    assert.deepEqual([editor.state.mode, editor.state.design.height], ["idle", 2]);
  }
});

Deno.test("the cursor is the tool's on the board, and the same for all tools beyond it", () => {
  const onBoard = { wire: ["crosshair", "crosshair"], lines: ["cell", "cell"], one: ["move", "default"] };
  for (const [tool, expected] of Object.entries(onBoard)) {
    const { state, scene } = open("in a@w0/1 .", tool);
    const cursors = [[0, 0], [1, 0], [-1, 0], [2, 1], [9, 9]].map((at) =>
      cursorFor(state.tool, scene, middle(at), 1)
    );
    assert.deepEqual(cursors, [...expected, "pointer", "se-resize", "grab"]);
  }
});
