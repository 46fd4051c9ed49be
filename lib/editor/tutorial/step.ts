import type { Point } from "../../game/model.ts";
import type { ToolName } from "../tools/tool.ts";

export const LESSONS = ["place", "turn", "wire", "flip", "shrink", "register"] as const;

/** Each piece of advice, and the lesson that it belongs to. */
export const ADVICE = {
  startAgain: "place",
  takeConstant: "place",
  placeConstant: "place",
  takeRelay: "turn",
  turnRelay: "turn",
  placeRelay: "turn",
  otherRelay: "turn",
  extraPart: "turn",
  turnPlaced: "turn",
  mirrorPlaced: "turn",
  makeRoom: "turn",
  wireConstant: "wire",
  wireCoil: "wire",
  wireOutput: "wire",
  wrongWire: "wire",
  wireInTheWay: "wire",
  flip: "flip",
  par: "shrink",
  moveInput: "shrink",
  moveOutput: "shrink",
  moveConstant: "shrink",
  longWire: "shrink",
  squeeze: "shrink",
  trim: "shrink",
  register: "register",
  onward: "register",
} as const satisfies Record<string, typeof LESSONS[number]>;

export type Advice = keyof typeof ADVICE;

/** One thing to do, and what to point at. */
export interface Step {
  advice: Advice;
  tool?: ToolName;
  /** The cells to press. */
  cells?: Point[];
  /** The cells to drag through. */
  path?: Point[];
}
