import {
  type BorderPin,
  type Design,
  isOnBoard,
  type Orientation,
  type Point,
  type Size,
} from "../game/model.ts";
import { orientDesign } from "../game/transform.ts";
import { pinAt, resizeTo } from "./border.ts";
import { type Bench, cellUnder, placementAt, Refusal } from "./edit.ts";
import {
  boundsOf,
  type Fragment,
  fragmentOf,
  isEmpty,
  NOTHING,
  nudgedOnto,
  rectsOf,
  type Selection,
  selectionAt,
  stamp,
  without,
} from "./fragment.ts";
import { History } from "./history.ts";
import { edgesAt, holdingPin, resizing } from "./tools/border.ts";
import { placing } from "./tools/carry.ts";
import { drawing } from "./tools/draw.ts";
import { erasing } from "./tools/erase.ts";
import type { Gesture, Proposal, Scene } from "./tools/gesture.ts";
import { selecting } from "./tools/select.ts";

export type Tool = { kind: "wire" | "bus" | "erase" | "select" } | { kind: "place"; fragment: Fragment };

export const TURN: Orientation = { rotation: 1, mirror: false };
export const MIRROR: Orientation = { rotation: 0, mirror: true };

export interface EditorState {
  design: Design;
  tool: Tool;
  selection: Selection;
  canUndo: boolean;
  canRedo: boolean;
  /** What the gesture under way, or a click where the pointer is, would do. */
  proposal?: Proposal;
  /** Why the last edit was not made. */
  refusal?: Refusal;
}

export interface EditorListener {
  changed(state: EditorState): void;
  pinPressed(pin: BorderPin): void;
}

export interface Press {
  /** The other button, which always erases. */
  erases?: boolean;
  /** How far beyond the border, in cells, a press still takes hold of an edge. */
  reach?: number;
}

/** Turns pointer events, in cells, and commands into edits: one step of history for each. */
export class Editor {
  readonly #history: History;
  #tool: Tool = { kind: "wire" };
  #selection = NOTHING;
  #gesture?: Gesture;
  #proposal?: Proposal;
  #refusal?: Refusal;
  #pointer?: Point;

  constructor(design: Design, readonly bench: Bench, readonly listener: EditorListener) {
    this.#history = new History(design);
  }

  get state(): EditorState {
    const { design, canUndo, canRedo } = this.#history;
    const proposal = this.#proposal, refusal = this.#refusal;
    return { design, canUndo, canRedo, tool: this.#tool, selection: this.#selection, proposal, refusal };
  }

  get #scene(): Scene {
    return { design: this.#history.design, selection: this.#selection, bench: this.bench };
  }

  /** Returns false if there is nothing to take hold of there. */
  press(point: Point, press: Press = {}): boolean {
    this.#refusal = undefined;
    this.#gesture = this.#gestureAt(point, press);
    this.move(point);
    return this.#gesture !== undefined;
  }

  move(point: Point | undefined): void {
    this.#pointer = point;
    if (point && this.#gesture) this.#proposal = this.#gesture(point);
    this.#changed();
  }

  release(): void {
    const proposal = this.#gesture && this.#proposal;
    if (!proposal) return;
    if (proposal.pressedPin) this.listener.pinPressed(proposal.pressedPin);
    this.#carryOut(proposal);
  }

  /** Drops the gesture under way, if there is one. */
  cancelGesture(): void {
    this.#carryOut({});
  }

  /** Drops the gesture; failing that, what is in the hand and the selection. */
  escape(): void {
    if (this.#gesture) this.cancelGesture();
    else this.choose(this.#tool.kind === "place" ? { kind: "wire" } : this.#tool);
  }

  choose(tool: Tool): void {
    this.#tool = tool;
    this.#carryOut({ selection: NOTHING });
  }

  /** Turns or mirrors what is in the hand, or else what is selected or pointed at. Not during a drag. */
  orient(orientation: Orientation): void {
    if (this.#gesture) return;
    const { design, bench } = this.#scene;
    const isAiming = this.#proposal?.carried !== undefined && this.#tool.kind === "place";
    const target = isAiming ? NOTHING : this.#target();
    if (this.#tool.kind === "place") {
      this.#tool = { kind: "place", fragment: orientDesign(this.#tool.fragment, orientation, bench.parts) };
    }
    if (isEmpty(target)) return this.#carryOut({});
    const { x, y, width, height } = boundsOf(rectsOf(target, bench));
    const fragment = orientDesign(fragmentOf(design, target, bench), orientation, bench.parts);
    const centred = {
      x: x + Math.trunc((width - fragment.width) / 2),
      y: y + Math.trunc((height - fragment.height) / 2),
    };
    const result = stamp(
      without(design, target),
      fragment,
      nudgedOnto(design, fragment, centred),
      bench,
      false,
    );
    this.#carryOut(result instanceof Refusal ? { refusal: result } : result);
  }

  /** Not during a drag, when the pointer is over something other than what it holds. */
  remove(): void {
    if (this.#gesture) return;
    this.apply(without(this.#history.design, this.#target()));
  }

  resize(size: Size): void {
    this.apply(resizeTo(this.#history.design, size, this.bench));
  }

  /** Makes any edit of the whole board, as one step. */
  apply(result: Design | Refusal): void {
    this.#carryOut(result instanceof Refusal ? { refusal: result } : { design: result, selection: NOTHING });
  }

  undo(): void {
    this.#history.undo();
    this.#carryOut({ selection: NOTHING });
  }

  redo(): void {
    this.#history.redo();
    this.#carryOut({ selection: NOTHING });
  }

  #target(): Selection {
    const { design, selection, bench } = this.#scene;
    return isEmpty(selection) && this.#pointer
      ? selectionAt(design, cellUnder(this.#pointer), bench)
      : selection;
  }

  #gestureAt(point: Point, { erases, reach = 1 }: Press): Gesture | undefined {
    const scene = this.#scene, tool = this.#tool;
    const { design, bench } = scene;
    const cell = cellUnder(point);
    if (!isOnBoard(design, cell)) {
      const pin = pinAt(design, cell), edges = edgesAt(design, point, reach);
      if (erases) return undefined;
      if (pin) return holdingPin(scene, point, pin, tool.kind !== "select" && tool.kind !== "erase");
      return edges.length ? resizing(scene, point, edges) : undefined;
    }
    if (erases || tool.kind === "erase") return erasing(scene, point);
    if (tool.kind === "place" && !placementAt(design, cell, bench)) return placing(scene, tool.fragment);
    if (tool.kind === "place" || tool.kind === "select") return selecting(scene, point);
    return drawing(scene, point, tool.kind === "bus" ? 8 : 1);
  }

  #carryOut({ design, selection, refusal }: Proposal): void {
    this.#gesture = undefined;
    this.#refusal = refusal;
    if (design) this.#history.push(design);
    this.#selection = selection ?? this.#selection;
    this.#changed();
  }

  #changed(): void {
    if (!this.#gesture) this.#proposal = this.#aim();
    this.listener.changed(this.state);
  }

  #aim(): Proposal | undefined {
    const scene = this.#scene, tool = this.#tool, point = this.#pointer;
    if (tool.kind !== "place" || !point) return undefined;
    const cell = cellUnder(point);
    if (!isOnBoard(scene.design, cell) || placementAt(scene.design, cell, scene.bench)) return undefined;
    const { design, carried, refusal } = placing(scene, tool.fragment)(point);
    return { design, carried, refusal };
  }
}
