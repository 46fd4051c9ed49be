import {
  Cable,
  Eraser,
  FlipVertical2,
  type LucideIcon,
  MousePointer2,
  PenLine,
  Redo2,
  RotateCw,
  Trash2,
  Undo2,
} from "lucide-preact";
import { type Editor, type EditorState, MIRROR, TURN } from "../../lib/editor/editor.ts";
import { fragmentOfPart, isEmpty } from "../../lib/editor/fragment.ts";
import { PRIMITIVE_IDS } from "../../lib/game/primitives.ts";
import type { Text } from "../../lib/i18n/text.ts";
import type { Session } from "./session.ts";

export interface Command {
  name: keyof Text["commands"];
  icon: LucideIcon;
  /** Like "R" or "Ctrl+Z". The first is the one that is shown. */
  keys: string[];
  run(editor: Editor): void;
  isOn?(state: EditorState): boolean;
  isPossible?(state: EditorState): boolean;
}

const tool = (kind: "wire" | "bus" | "erase" | "select", icon: LucideIcon, key: string): Command => (
  {
    name: kind,
    icon,
    keys: [key],
    run: (editor) => editor.choose({ kind }),
    isOn: ({ tool }) => tool.kind === kind,
  }
);

const hasSelection = (state: EditorState): boolean => !isEmpty(state.selection);
const hasSomethingToTurn = (state: EditorState): boolean =>
  hasSelection(state) || state.tool.kind === "place";

export const TOOLS: Command[] = [
  tool("wire", PenLine, "W"),
  tool("bus", Cable, "B"),
  tool("erase", Eraser, "E"),
  tool("select", MousePointer2, "S"),
];

export const ACTIONS: Command[] = [
  {
    name: "turn",
    icon: RotateCw,
    keys: ["R"],
    run: (editor) => editor.orient(TURN),
    isPossible: hasSomethingToTurn,
  },
  {
    name: "mirror",
    icon: FlipVertical2,
    keys: ["F"],
    run: (editor) => editor.orient(MIRROR),
    isPossible: hasSomethingToTurn,
  },
  {
    name: "remove",
    icon: Trash2,
    keys: ["Delete", "Backspace"],
    run: (editor) => editor.remove(),
    isPossible: hasSelection,
  },
];

export const HISTORY: Command[] = [
  {
    name: "undo",
    icon: Undo2,
    keys: ["Ctrl+Z"],
    run: (editor) => editor.undo(),
    isPossible: (state) => state.canUndo,
  },
  {
    name: "redo",
    icon: Redo2,
    keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
    run: (editor) => editor.redo(),
    isPossible: (state) => state.canRedo,
  },
];

export function pickUp(editor: Editor, id: string): void {
  editor.choose({ kind: "place", fragment: fragmentOfPart(id, editor.bench) });
}

export function handleKey(session: Session, event: KeyboardEvent): void {
  const { editor, inspection } = session, { through } = inspection.interior.value;
  if (event.altKey || (event.target as Element).closest("input, textarea, select, dialog")) return;
  const hasCtrl = event.ctrlKey || event.metaKey;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const chord = (hasCtrl ? "Ctrl+" : "") + (hasCtrl && event.shiftKey ? "Shift+" : "") + key;
  const command = [...TOOLS, ...ACTIONS, ...HISTORY].find(({ keys }) => keys.includes(chord));
  const primitive = PRIMITIVE_IDS[Number(chord) - 1];
  if (through.length) {
    if (chord !== "Escape") return;
    session.look(through.slice(0, -1).map(({ rect }) => rect));
  } else if (command) command.run(editor);
  else if (primitive) pickUp(editor, primitive);
  else if (chord === "Escape") {
    editor.escape();
    inspection.held.value = undefined;
  } else return;
  event.preventDefault();
}
