import {
  type BorderPin,
  type Design,
  isOnBoard,
  type Orientation,
  type Point,
  type Rect,
  type Size,
} from "../game/model.ts";
import { duplicate, orientFragment, orientSelection } from "./arrange.ts";
import { resizeTo } from "./border.ts";
import { cellUnder, clamp } from "../game/points.ts";
import { type EditContext, placementAt, Refusal, withCells } from "./edit.ts";
import {
  boundsOf,
  fragmentOf,
  isEmpty,
  NOTHING,
  rectsOf,
  type Selection,
  selectionAt,
  type Stamped,
  without,
} from "./fragment.ts";
import { History } from "./history.ts";
import { placing } from "./tools/carry.ts";
import { aimingToConnect } from "./tools/connect.ts";
import type { Gesture, Proposal, Scene } from "./tools/gesture.ts";
import { gestureFor, type Press, type Tool } from "./tools/tool.ts";

export const TURN: Orientation = { rotation: 1, mirror: false };
export const MIRROR: Orientation = { rotation: 0, mirror: true };

export interface EditorState {
  design: Design;
  tool: Tool;
  selection: Selection;
  /** The cell whose row and column the lines tool works on. */
  spot?: Point;
  wiresFollow: boolean;
  canUndo: boolean;
  canRedo: boolean;
  isDragging: boolean;
  /** What the gesture under way, a click where the pointer is, or `accept` would do. */
  proposal?: Proposal;
  /** Whether the proposal is waiting for `accept`. */
  isOffered: boolean;
  /** Why the last edit was not made. */
  refusal?: Refusal;
  /** Where the last drag lost connections. */
  loose: Rect[];
}

/** What lasts from one edit until the next. */
interface Aftermath {
  offer?: Proposal;
  waiting?: Gesture;
  duplicated?: Point;
  loose?: Rect[];
}

export interface EditorListener {
  changed(state: EditorState): void;
  pinPressed(pin: BorderPin): void;
}

/** Turns pointer events, in cells, and commands into edits: one step of history for each. */
export class Editor {
  readonly #history: History;
  #tool: Tool = { kind: "wire" };
  #selection = NOTHING;
  #spot?: Point;
  #wiresFollow = true;
  #gesture?: Gesture;
  #proposal?: Proposal;
  #offer?: Proposal;
  #refusal?: Refusal;
  #pointer?: Point;
  #aiming?: Gesture;
  /** A gesture between its two clicks. */
  #waiting?: Gesture;
  #reach = 1;
  #loose: Rect[] = [];
  /** Where the original of the selection is, while the selection is a duplicate. */
  #duplicated?: Point;

  constructor(design: Design, readonly context: EditContext, readonly listener: EditorListener) {
    this.#history = new History(design);
  }

  get state(): EditorState {
    const { design, canUndo, canRedo } = this.#history, spot = this.#spot;
    return {
      design,
      canUndo,
      canRedo,
      tool: this.#tool,
      selection: this.#selection,
      spot: spot && { x: clamp(spot.x, 0, design.width - 1), y: clamp(spot.y, 0, design.height - 1) },
      wiresFollow: this.#wiresFollow,
      isDragging: this.#gesture !== undefined,
      proposal: this.#proposal,
      isOffered: this.#offer !== undefined,
      refusal: this.#refusal,
      loose: this.#loose,
    };
  }

  /** The board, with what is selected or else what is pointed at. */
  get scene(): Scene {
    const { design } = this.#history, { context } = this;
    const pointedAt = isEmpty(this.#selection) && this.#pointer &&
      selectionAt(design, cellUnder(this.#pointer), context);
    return { design, context, selection: pointedAt || this.#selection, wiresFollow: this.#wiresFollow };
  }

  /** Returns false if there is nothing to take hold of there. */
  press(point: Point, press: Press = {}): boolean {
    const gesture = !press.erases && this.#waiting ||
      gestureFor(this.#tool, { ...this.scene, selection: this.#selection }, point, press);
    if (!gesture) return false;
    this.#refusal = this.#offer = undefined;
    this.#loose = [];
    this.#gesture = gesture;
    this.move(point);
    return true;
  }

  move(point: Point | undefined, reach = this.#reach): void {
    if (reach !== this.#reach) this.#aiming = undefined;
    this.#reach = reach;
    this.#pointer = point;
    const proposal = this.#gesture
      ? (point ? this.#gesture(point) : this.#proposal)
      : this.#offer ?? this.#aim();
    if (proposal === this.#proposal) return;
    this.#proposal = proposal;
    this.listener.changed(this.state);
  }

  release(): void {
    const proposal = this.#gesture && this.#proposal;
    if (!proposal) return;
    if (proposal.pressedPin) this.listener.pinPressed(proposal.pressedPin);
    // Moving a duplicate sets the step that the next one takes.
    const duplicated = proposal.carried && this.#tool.kind === "select" ? this.#duplicated : undefined;
    const waiting = proposal.waits && this.#gesture !== this.#waiting ? this.#gesture : undefined;
    this.#carryOut(proposal, { duplicated, waiting, loose: proposal.loose });
  }

  /** Drops the press under way. A gesture between its clicks is kept, so that the view can be moved meanwhile. */
  cancelGesture(): void {
    if (this.#gesture) this.#carryOut({}, { waiting: this.#waiting });
  }

  /** Drops the gesture or the offer; failing that, what is in the hand and the selection. */
  escape(): void {
    if (this.#gesture || this.#waiting || this.#offer) this.#carryOut({});
    else this.choose(this.#tool.kind === "place" ? { kind: "wire" } : this.#tool);
  }

  choose(tool: Tool, selection = NOTHING): void {
    this.#tool = tool;
    this.#spot = undefined;
    this.#carryOut({ selection });
  }

  letWiresFollow(follow: boolean): void {
    this.#wiresFollow = follow;
    this.#carryOut({});
  }

  /** Turns or mirrors what is in the hand, or else what is selected or pointed at. Not during a drag. */
  orient(orientation: Orientation): void {
    if (this.#gesture) return;
    const { scene } = this, isAiming = this.#tool.kind === "place" && this.#aim() !== undefined;
    if (this.#tool.kind === "place") {
      this.#tool = { kind: "place", fragment: orientFragment(this.#tool.fragment, orientation, this.context) };
    }
    if (isAiming || isEmpty(scene.selection)) this.#carryOut({});
    else this.apply(orientSelection(scene, orientation));
  }

  /** Not during a drag, when the pointer is over something other than what it holds. */
  remove(): void {
    if (!this.#gesture) this.apply(without(this.#history.design, this.scene.selection));
  }

  /** Where there is no room beside the selection, its copy goes into the hand. */
  duplicate(): void {
    const { scene } = this, { design, selection, context } = scene;
    if (this.#gesture || isEmpty(selection)) return;
    const copy = duplicate(scene, this.#duplicated);
    if (!copy) return this.choose({ kind: "place", fragment: fragmentOf(design, selection, context) });
    this.#tool = { kind: "select" };
    this.apply(copy);
    this.#duplicated = boundsOf(rectsOf(selection, context));
  }

  resize(size: Size): void {
    this.apply(resizeTo(this.#history.design, size, this.context));
  }

  /** Makes any edit, as one step. */
  apply(result: Design | Stamped | Refusal): void {
    if (result instanceof Refusal) this.#carryOut({ refusal: result });
    else this.#carryOut("cells" in result ? { design: result, selection: NOTHING } : result);
  }

  /** Shows an edit that does more than was asked, and waits for `accept` or `escape`. */
  offer(proposal: Proposal): void {
    this.#carryOut({ refusal: proposal.refusal }, { offer: proposal.design && proposal });
  }

  accept(): void {
    if (this.#offer) this.#carryOut(this.#offer);
  }

  undo(): void {
    this.#history.undo();
    this.#carryOut({ selection: NOTHING });
  }

  redo(): void {
    this.#history.redo();
    this.#carryOut({ selection: NOTHING });
  }

  #carryOut(
    { design, cells, selection, refusal, spot }: Proposal,
    { offer, waiting, duplicated, loose = [] }: Aftermath = {},
  ): void {
    this.#gesture = this.#aiming = undefined;
    this.#waiting = waiting;
    this.#duplicated = duplicated;
    this.#loose = loose;
    this.#offer = offer;
    this.#refusal = refusal;
    if (design) this.#history.push(design);
    if (cells) this.#history.push(withCells(this.#history.design, cells));
    this.#selection = selection ?? this.#selection;
    this.#spot = spot ?? this.#spot;
    this.#proposal = offer ?? this.#aim();
    this.listener.changed(this.state);
  }

  /** What a click would do where the pointer is. */
  #aim(): Proposal | undefined {
    const { design } = this.#history, tool = this.#tool, point = this.#pointer;
    if (this.#waiting) return point ? this.#waiting(point) : { ends: this.#proposal?.ends?.slice(0, 1) };
    if (tool.kind === "connect" && point) {
      return (this.#aiming ??= aimingToConnect(this.scene, this.#reach))(point);
    }
    if (tool.kind !== "place" || !point) return undefined;
    const cell = cellUnder(point);
    if (!isOnBoard(design, cell) || placementAt(design, cell, this.context)) return undefined;
    return (this.#aiming ??= placing(this.scene, tool.fragment))(point);
  }
}
