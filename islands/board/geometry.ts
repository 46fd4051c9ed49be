// A board as a few long SVG paths. Painting costs by the element, so nothing is drawn cell by cell.
import type { Circuit, Instance } from "../../lib/game/circuit.ts";
import {
  cellOutside,
  DIRECTION,
  OPPOSITE,
  type Placement,
  type Point,
  type Side,
} from "../../lib/game/model.ts";
import { orientCell } from "../../lib/game/orientation.ts";
import { isRelay } from "../../lib/game/primitives.ts";
import type { Segment } from "../../lib/game/wiring.ts";

/** SVG units in a cell. Text in much smaller units runs into browsers' minimum font sizes. */
export const CELL = 40;
const HALF = CELL / 2;

export const centreOf = ({ x, y }: Point): Point => ({ x: x * CELL + HALF, y: y * CELL + HALF });

/** A line along one of a cell's four arms, between two distances from its centre. */
function arm(cell: Point, side: Side, from: number, to = HALF): string {
  const { x, y } = centreOf(cell), way = DIRECTION[side];
  return `M${x + way.x * from} ${y + way.y * from}l${way.x * (to - from)} ${way.y * (to - from)}`;
}

/** Polylines, given as x y x y… about the centre of an upright one-cell thing, where it is placed. */
function drawn(placement: Placement, ...lines: number[][]): string {
  const centre = centreOf(placement);
  return lines.map((line) => {
    let path = "";
    for (let i = 0; i < line.length; i += 2) {
      const { x, y } = orientCell({ x: line[i], y: line[i + 1] }, { width: 1, height: 1 }, placement);
      path += `${i ? "L" : "M"}${centre.x + x} ${centre.y + y}`;
    }
    return path;
  }).join("");
}

const RELAY_BODY = [-16, -16, 9, -16, 16, -6, 16, 6, 9, 16, -16, 16];
const RELAY_COIL = [-10, -10, -8, -13, -5, -7, -2, -13, 1, -7, 4, -13, 7, -7, 9, -10];
const RELAY_ARROW = [8, -4.5, 15.5, 0, 8, 4.5];
const LEAD_FROM: Record<string, number> = { c: 14, in: 10, out: 14 };

export interface Conductor {
  path: string;
  /** Where wires branch. */
  joints: string;
  /** The cells of wire that it runs through. */
  segments: Segment[];
}

export interface Geometry {
  conductors: Conductor[];
  relays: { instance: Instance; coil: string; transform: string }[];
  bodies: Record<"relay-on" | "relay-off", string>;
  arrows: string;
  /** The rings that mark relays which open when their coil is 1. */
  rings: string;
}

export function segmentPath(segment: Pick<Segment, "x" | "y" | "sides" | "crossing">): string {
  const { sides, crossing } = segment;
  // At a crossing the east–west wire dives under the other.
  if (crossing && sides[0] === "e") return arm(segment, "w", 9) + arm(segment, "e", 9);
  if (sides.length === 2 && sides[0] === OPPOSITE[sides[1]]) return arm(segment, sides[0], -HALF);
  return sides.length ? sides.map((side) => arm(segment, side, 0)).join("") : arm(segment, "e", -1, 1);
}

const geometries = new WeakMap<Circuit, Geometry>();

export function geometryOf(circuit: Circuit): Geometry {
  const known = geometries.get(circuit);
  if (known) return known;
  const { wiring, design } = circuit;
  const conductors = wiring.conductorWidths.map((): Conductor => ({ path: "", joints: "", segments: [] }));
  const geometry: Geometry = {
    conductors,
    relays: [],
    bodies: { "relay-on": "", "relay-off": "" },
    arrows: "",
    rings: "",
  };

  for (const segment of wiring.segments) {
    const conductor = conductors[segment.conductor];
    conductor.path += segmentPath(segment);
    conductor.segments.push(segment);
    if (segment.sides.length > 2) conductor.joints += arm(segment, "e", 0, 0);
  }
  for (const { pin, conductor } of wiring.pins) {
    conductors[conductor].path += arm(cellOutside(design, pin), OPPOSITE[pin.side], 12);
  }
  for (const instance of circuit.instances) {
    const { placement } = instance, id = placement.componentId;
    for (const terminal of instance.terminals) {
      const from = isRelay(id) ? LEAD_FROM[terminal.pin.name] : id === "split" ? 13 : 16;
      conductors[terminal.conductor].path += arm(terminal, terminal.side, from);
    }
    if (id !== "relay-on" && id !== "relay-off") continue;
    const { x, y } = centreOf(placement);
    const transform = `translate(${x} ${y}) rotate(${placement.rotation * 90}) scale(${
      placement.mirror ? -1 : 1
    } 1) translate(-9 0)`;
    geometry.relays.push({ instance, coil: drawn(placement, RELAY_COIL), transform });
    geometry.bodies[id] += drawn(placement, RELAY_BODY) + "Z";
    geometry.arrows += drawn(placement, RELAY_ARROW) + "Z";
    if (id === "relay-on") {
      geometry.rings += drawn(placement, [-10, 10]) + "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
    }
  }
  geometries.set(circuit, geometry);
  return geometry;
}
