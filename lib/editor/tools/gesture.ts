import { type BorderPin, type Design, type Point, type Rect, samePoint } from "../../game/model.ts";
import type { CellChanges, EditContext, Refusal } from "../edit.ts";
import type { Change } from "../events.ts";
import type { Fragment, Selection } from "../fragment.ts";
import type { Anchor } from "../route.ts";

/** What a gesture would do if it ended now. The view shows it, and the editor carries it out. */
export type Proposal = Details & (Edit | Partial<Record<keyof Edit, undefined>>);

/** A proposal that edits the board has to say how, as that names its event. */
interface Edit {
  change: Change;
  design?: Design;
  /** In place of `design` where only wire changes, which spares each move a copy of the whole board. */
  cells?: CellChanges;
}

interface Details {
  selection?: Selection;
  refusal?: Refusal;
  /** Something in the hand, and where its corner is. */
  carried?: { fragment: Fragment; at: Point };
  /** New edges for the board, in its present coordinates. */
  frame?: Rect;
  /** A selection box. */
  box?: Rect;
  pressedPin?: BorderPin;
  /** Where connections would be lost or made that were not asked for. */
  loose?: Rect[];
  /** A row or column that would go. All beyond it would move, so only the line itself is shown. */
  line?: Rect;
  spot?: Point;
  /** What a wire would join, to be named. */
  ends?: Anchor[];
  /** Let go now, the gesture goes on with the next press, so that two clicks do what a drag does. */
  waits?: boolean;
  /** What is being done all along a row, to be put into words: so many copies, wires, or lanes of a bus. */
  pattern?: { kind: "row" | "lanes" | "split"; count: number };
  /** For an offer: what a press on the board begins, in place of the tool's gesture. */
  adjust?: Gesture;
  /** The tool for what comes next. */
  tool?: { kind: "connect" };
}

/** The new edges of the board, if an edit that is about something else grows it on the way. */
export function growthOf(board: Design, { change, design, frame }: Proposal = {}): Rect | undefined {
  if (!design || change === "resized") return undefined;
  const { width, height } = design;
  return width > board.width || height > board.height ? frame ?? { x: 0, y: 0, width, height } : undefined;
}

/** From a press to its release: told where the pointer is, in cells, first at the press itself. */
export type Gesture = (point: Point) => Proposal;

/** The board as it was at the press. */
export interface Scene {
  design: Design;
  selection: Selection;
  context: EditContext;
  /** Whether what is moved takes its wires along. */
  wiresFollow: boolean;
}

/** Works a proposal out only when the pointer has come to stand for another cell. */
export function byCell<Cell extends Point>(
  cellFor: (point: Point) => Cell,
  propose: (cell: Cell) => Proposal,
): Gesture {
  let last: { cell: Cell; proposal: Proposal } | undefined;
  return (point) => {
    const cell = cellFor(point);
    if (!last || !samePoint(cell, last.cell)) last = { cell, proposal: propose(cell) };
    return last.proposal;
  };
}
