import * as icons from "lucide-preact";
import type { Session } from "../../lib/app/session/session.ts";
import {
  clearBoard,
  insertAtSpot,
  orientBoard,
  pickUp,
  removeAtSpot,
  selectAll,
  trimBoard,
} from "../../lib/editor/commands.ts";
import { MIRROR, TURN } from "../../lib/editor/editor.ts";
import { isEmpty } from "../../lib/editor/fragment.ts";
import { chordOf } from "../../lib/editor/keys.ts";
import type { ToolName } from "../../lib/editor/tools/tool.ts";
import { PRIMITIVE_IDS } from "../../lib/game/primitives.ts";
import type { Text } from "../../lib/i18n/text.ts";
import { isHandPuzzle } from "../../lib/rebuild/subject.ts";
import { text } from "../kit/text.ts";
import { toast } from "../kit/toast.tsx";
import { load } from "../kit/lazy.tsx";
import { copy } from "./copy.ts";
import { repeatSelection } from "./lanes.ts";

export interface Command {
  name: keyof Text["commands"];
  icon: icons.LucideIcon;
  /** As `chordOf` gives them. The first is the one that is shown. */
  keys: string[];
  /** Whether each of several quick presses counts. */
  repeats?: true;
  run(session: Session): void;
  isOn?(session: Session): boolean;
  /** Whether its button and its keys do anything now. */
  isPossible?(session: Session): boolean;
}

const tool = (kind: ToolName, icon: icons.LucideIcon, key: string): Command => ({
  name: kind,
  icon,
  keys: [key],
  run: ({ editor }) => editor.choose({ kind }),
  isOn: ({ state }) => state.value.tool.kind === kind,
});

export const TOOLS: Command[] = [
  tool("wire", icons.PenLine, "W"),
  tool("bus", icons.Cable, "B"),
  tool("connect", icons.Route, "C"),
  tool("erase", icons.Eraser, "E"),
  tool("select", icons.MousePointer2, "S"),
  tool("lines", icons.FoldHorizontal, "L"),
];

export const HISTORY: Command[] = [
  {
    name: "undo",
    repeats: true,
    icon: icons.Undo2,
    keys: ["Ctrl+Z"],
    run: ({ editor }) => editor.undo(),
    isPossible: ({ state }) => state.value.canUndo,
  },
  {
    name: "redo",
    repeats: true,
    icon: icons.Redo2,
    keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
    run: ({ editor }) => editor.redo(),
    isPossible: ({ state }) => state.value.canRedo,
  },
];

export const ORIENTING: Command[] = [
  {
    name: "turn",
    repeats: true,
    icon: icons.RotateCw,
    keys: ["R"],
    run: ({ editor }) => editor.orient(TURN),
  },
  {
    name: "mirror",
    repeats: true,
    icon: icons.FlipVertical2,
    keys: ["F"],
    run: ({ editor }) => editor.orient(MIRROR),
  },
];

const hasSelection = ({ state }: Session): boolean => !isEmpty(state.value.selection);

export const ON_SELECTION: Command[] = [
  { name: "remove", icon: icons.Trash2, keys: ["Delete", "Backspace"], run: ({ editor }) => editor.remove() },
  {
    name: "duplicate",
    repeats: true,
    icon: icons.CopyPlus,
    keys: ["Ctrl+D"],
    run: ({ editor }) => editor.duplicate(),
  },
  {
    name: "copy",
    icon: icons.Copy,
    keys: ["Ctrl+C"],
    run: ({ editor }) => copy(editor, false),
    isPossible: hasSelection,
  },
  {
    name: "cut",
    icon: icons.Scissors,
    keys: ["Ctrl+X"],
    run: ({ editor }) => copy(editor, true),
    isPossible: hasSelection,
  },
  {
    name: "wiresFollow",
    icon: icons.Magnet,
    keys: ["M"],
    run: ({ editor }) => editor.letWiresFollow(!editor.state.wiresFollow),
    isOn: ({ state }) => state.value.wiresFollow,
  },
];

export const REPEAT: Command = {
  name: "repeat",
  icon: icons.Rows4,
  keys: ["Shift+D"],
  run: repeatSelection,
  isPossible: ({ state }) => state.value.selection.placements.length > 0,
};

const hasPart = (session: Session): boolean => session.selectedPart !== undefined;

export const ON_PART: Command[] = [
  {
    name: "lookInside",
    icon: icons.ScanSearch,
    keys: ["I"],
    run: (session) => session.inspection.look([session.selectedPart!.rect]),
    isPossible: hasPart,
  },
  {
    name: "swap",
    icon: icons.Replace,
    keys: ["X"],
    run: ({ screen }) => screen.dialog.value = "swap",
    isPossible: hasPart,
  },
  {
    name: "unpack",
    icon: icons.PackageOpen,
    keys: ["U"],
    async run(session) {
      const loaded = await load(() => import("../../lib/editor/unpack.ts"));
      if (session.selectedPart) loaded?.unpackPart(session.editor, session.selectedPart);
    },
    isPossible: hasPart,
  },
];

const hasSpot = ({ state }: Session): boolean => state.value.spot !== undefined;

const TRIM: Command = {
  name: "trim",
  icon: icons.Shrink,
  keys: ["T"],
  run({ editor }) {
    const hasTrimmed = trimBoard(editor);
    if (!hasTrimmed) toast(text.value.editing.nothingToTrim);
  },
};

const COMPACT: Command = {
  name: "compact",
  icon: icons.Minimize2,
  keys: ["K"],
  run: ({ screen }) => screen.dialog.value = "compact",
  isPossible: ({ design, tested }) => !isHandPuzzle({ design: design.value, stage: tested }),
};

export const ON_LINES: Command[] = [
  TRIM,
  COMPACT,
  {
    name: "removeRow",
    icon: icons.FoldVertical,
    keys: ["H"],
    run: ({ editor }) => removeAtSpot(editor, "row"),
    isPossible: hasSpot,
  },
  {
    name: "removeColumn",
    icon: icons.FoldHorizontal,
    keys: ["V"],
    run: ({ editor }) => removeAtSpot(editor, "column"),
    isPossible: hasSpot,
  },
  {
    name: "insertRow",
    repeats: true,
    icon: icons.BetweenHorizontalStart,
    keys: ["Shift+H"],
    run: ({ editor }) => insertAtSpot(editor, "row"),
    isPossible: hasSpot,
  },
  {
    name: "insertColumn",
    repeats: true,
    icon: icons.BetweenVerticalStart,
    keys: ["Shift+V"],
    run: ({ editor }) => insertAtSpot(editor, "column"),
    isPossible: hasSpot,
  },
];

export const ACCEPT: Command = {
  name: "accept",
  icon: icons.Check,
  keys: ["Y"],
  run: ({ editor }) => editor.accept(),
  isPossible: ({ state }) => state.value.mode === "offering" && !state.value.proposal?.refusal,
};

export const ESCAPE: Command = {
  name: "escape",
  icon: icons.X,
  keys: ["Escape"],
  run({ editor, inspection }) {
    if (inspection.isInside) return inspection.lookOut();
    editor.escape();
    inspection.held.value = undefined;
  },
};

/** Its key is left to the browser, whose paste event needs no permission. */
const PASTE: Command = {
  name: "paste",
  icon: icons.ClipboardPaste,
  keys: ["Ctrl+V"],
  run: ({ editor }) => load(() => import("./paste.ts")).then((module) => module?.pasteFromClipboard(editor)),
};

export const ON_BOARD: Command[] = [
  COMPACT,
  TRIM,
  PASTE,
  {
    name: "selectAll",
    icon: icons.BoxSelect,
    keys: ["Ctrl+A"],
    run: ({ editor }) => selectAll(editor),
  },
  {
    name: "turnBoard",
    icon: icons.RotateCwSquare,
    keys: ["Shift+R"],
    run: ({ editor }) => orientBoard(editor, TURN),
  },
  {
    name: "mirrorBoard",
    icon: icons.FlipVertical2,
    keys: ["Shift+F"],
    run: ({ editor }) => orientBoard(editor, MIRROR),
  },
  {
    name: "clear",
    icon: icons.Trash2,
    keys: [],
    run: ({ editor }) => clearBoard(editor),
  },
  { name: "share", icon: icons.Share2, keys: [], run: ({ screen }) => screen.dialog.value = "share" },
  {
    name: "shortcuts",
    icon: icons.Keyboard,
    keys: ["?"],
    run: ({ screen }) => screen.dialog.value = "shortcuts",
  },
];

export const COMMANDS: Command[] = [
  ...new Set([
    ...TOOLS,
    ...HISTORY,
    ...ORIENTING,
    ...ON_SELECTION,
    REPEAT,
    ...ON_PART,
    ...ON_LINES,
    ACCEPT,
    ESCAPE,
    ...ON_BOARD,
  ]),
];

/** Whether an event belongs to a field or a dialog, and not to the board. */
export const isElsewhere = ({ target }: Event): boolean =>
  // The focus leaves a dialog when the button that had it goes, so the target alone doesn't tell.
  document.querySelector("dialog[open]") !== null ||
  (target instanceof Element && target.closest("input:not([type=range]), textarea, select") !== null);

export function handleKey(session: Session, event: KeyboardEvent): void {
  if (event.altKey || event.defaultPrevented || isElsewhere(event)) return;
  const chord = chordOf(event), primitive = PRIMITIVE_IDS[Number(chord.replace("Shift+", "")) - 1];
  const command = COMMANDS.find(({ keys }) => keys.includes(chord));
  if (command === PASTE || (session.inspection.isInside && command !== ESCAPE)) return;
  const isAboutText = (command?.name === "copy" || command?.name === "cut") && String(getSelection()) !== "";
  if (isAboutText) return;
  if (command && (command.isPossible?.(session) ?? true)) command.run(session);
  else if (primitive) pickUp(session.editor, primitive);
  else return;
  event.preventDefault();
}
