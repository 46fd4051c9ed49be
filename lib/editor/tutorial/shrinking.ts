// From a working gate to par: each pin goes in line with its terminal, and the constant against the relay. Then every
// other row and column holds only straight wire, and Trim all takes them out.
import {
  cellOutside,
  type Design,
  isOnBoard,
  isVertical,
  neighbour,
  parseCellKey,
  type Point,
  samePoint,
  sameSlot,
  type Side,
  type Slot,
} from "../../game/model.ts";
import { orientSide } from "../../game/orientation.ts";
import { movePin } from "../border.ts";
import { sidesOf } from "../stroke.ts";
import { firstOf, withChanged } from "./placing.ts";
import type { Advice, Step } from "./step.ts";

/** A drag, and where it leaves the parts and pins. */
export interface Move {
  step: Step;
  result: Design;
}

/** What is still to be moved. */
export function movesTowardsPar(design: Design): Move[] {
  const constant = firstOf(design, "one")!, relay = firstOf(design, "relay-on")!, moves: Move[] = [];
  const add = (advice: Advice, path: Point[], result: Design): void => {
    moves.push({ step: { advice, tool: "select", path }, result });
  };
  for (const [advice, name, terminal] of [["moveInput", "a", "n"], ["moveOutput", "out", "e"]] as const) {
    const pin = design.pins.find((pin) => pin.name === name)!, side = orientSide(terminal, relay);
    const slot: Slot = { side, index: isVertical(side) ? relay.x : relay.y };
    if (sameSlot(pin, slot)) continue;
    add(advice, [cellOutside(design, pin), cellOutside(design, slot)], movePin(design, pin, slot));
  }
  const behind = neighbour(relay, orientSide("w", relay));
  if (!samePoint(constant, behind)) {
    add("moveConstant", [constant, behind], withChanged(design, constant, behind));
  }
  return moves;
}

/** The wire cells that don't lead straight out from the relay's coil or its arrow. */
export function roundaboutWires(design: Design): Point[] {
  const relay = firstOf(design, "relay-on")!;
  const isOnLead = (cell: Point, side: Side): boolean => {
    for (let at = neighbour(relay, side); isOnBoard(design, at); at = neighbour(at, side)) {
      if (samePoint(at, cell)) return true;
    }
    return false;
  };
  const leads = [orientSide("n", relay), orientSide("e", relay)];
  return Object.entries(design.cells).filter(([key, wire]) =>
    !leads.some((lead) =>
      isOnLead(parseCellKey(key), lead) &&
      sidesOf(wire).every((side) => isVertical(side) === isVertical(lead))
    )
  ).map(([key]) => parseCellKey(key));
}
