// For tests that feed the editor pointer events, with no DOM.
import assert from "node:assert/strict";
import { makeBoardText, parseBoardText } from "../game/board-text.ts";
import { type Design, lookupIn, type Point } from "../game/model.ts";
import { partOf } from "../game/testing/boards.ts";
import { middleOf } from "../game/points.ts";
import type { EditContext } from "./edit.ts";
import { Editor, type EditorListener } from "./editor.ts";
import { fragmentOfPart } from "./fragment.ts";
import { outlineOf } from "../game/primitives.ts";
import type { ToolName } from "./tools/tool.ts";

type At = [x: number, y: number];

/** Rows are parted by "/". */
export const board = (text: string): Design => parseBoardText(text.replaceAll("/", "\n"));
export const middle = ([x, y]: At): Point => middleOf({ x, y });

export const context: EditContext = {
  parts: lookupIn([
    partOf("chip", board("in a:8@w0/out b@e0/. .")),
    partOf("small", board("in a@n1/out out@e0/1 N>")),
    partOf("flipped", board("in a@s1/out out@e0/1 n>")),
    partOf("large", board("in a@n1/out out@e1/. │ ./1 N>──")),
  ]),
  maxSide: 64,
};

export function shows(design: Design, text: string): void {
  assert.equal(makeBoardText(design, context.parts), makeBoardText(board(text), context.parts));
}

/** Takes up a tool, or something to place, by name. */
export function take(editor: Editor, name: string): void {
  editor.choose(
    outlineOf(name, context.parts)
      ? { kind: "place", fragment: fragmentOfPart(name, context) }
      : { kind: name as ToolName },
  );
}

export function open(
  design: Design | string,
  tool = "wire",
  happened: EditorListener["happened"] = () => {},
): Editor {
  const editor = new Editor(typeof design === "string" ? board(design) : design, context, {
    changed() {},
    happened,
  });
  take(editor, tool);
  return editor;
}

export function drag(editor: Editor, first: At, ...rest: At[]): void {
  editor.press(middle(first));
  for (const cell of rest) editor.move(middle(cell));
  editor.release();
}
