import type { BorderPin, Design, Point } from "../../game/model.ts";
import type { EditContext } from "../edit.ts";
import type { Fragment } from "../fragment.ts";
import type { Line } from "../lines.ts";
import type { Gesture, Proposal, Scene } from "./gesture.ts";

export interface Press {
  /** The other button, which always erases. */
  erases?: boolean;
  /** How far beyond the border, in cells, a press still takes hold of an edge. */
  reach?: number;
  /** For a finger: how many cells it hides. */
  lift?: number;
}

/** What a click at a point would do, if that is worth showing. */
export type Aim = (point: Point) => Proposal | undefined;

/** All that sets one tool apart. The border, its pins and the other button work alike with every tool. */
export interface ToolDescriptor {
  /** What a press on the board begins. */
  begin(scene: Scene, point: Point, press: Press & { reach: number }): Gesture;
  /** The pointer's look over a cell of the board, by its name in CSS. */
  cursor(scene: Scene, cell: Point): string;
  aim?(scene: Scene, reach: number): Aim;
  /** What a press on a pin begins at once. Without it, a click presses the pin. */
  pressOnPin?(scene: Scene, pin: BorderPin, reach: number): Gesture | undefined;
  /** What a drag from a pin becomes, once its heading is known. Without it, the drag moves the pin. */
  dragFromPin?(scene: Scene, pin: BorderPin, drag: { headsIn: boolean; reach: number }): Gesture | undefined;
  /** The rows and columns to mark while the tool is chosen. */
  markedLines?(design: Design, context: EditContext): Line[];
  /** What is in the hand. */
  held?: Fragment;
  /** The tool's own set of commands, shown in place of those for the selection. */
  commands?: "hand" | "lines";
  /** Whether a click has a use even when it edits nothing, so that it isn't also taken as a probe. */
  usesEveryClick?: boolean;
}
