// A board as a few long SVG paths. Painting costs by the element, so nothing is drawn cell by cell.
import type { Circuit } from "../../lib/game/circuit.ts";
import { cellOutside, DIRECTION, type Point, type Side } from "../../lib/game/model.ts";
import { CELL, HALF, strokesOf } from "./strokes.ts";

export { CELL };

export const centreOf = ({ x, y }: Point): Point => ({ x: x * CELL + HALF, y: y * CELL + HALF });

/** The middle of one side of a cell. */
export function edgeOf(end: Point & { side: Side }): Point {
  const { x, y } = centreOf(end), way = DIRECTION[end.side];
  return { x: x + way.x * HALF, y: y + way.y * HALF };
}

/** Roughly how many ems a text takes in a monospaced font. */
export const ems = (label: string): number =>
  [...label].reduce((sum, char) => sum + (char > "\u2e7f" ? 1 : 0.62), 0);

/** Past this many things or cells of wire of its own, a board would take seconds as SVG, so the canvas draws all of it. */
const MAX_THINGS = 4000, MAX_SEGMENTS = 40_000;

export const isHuge = ({ instances, wiring }: Circuit): boolean =>
  instances.length > MAX_THINGS || wiring.segments.length > MAX_SEGMENTS;

/** Strokes given as left, top, right and bottom. */
export function pathOfStrokes(ends: ArrayLike<number>, from = 0, to = ends.length): string {
  let path = "";
  for (let i = from; i < to; i += 4) {
    path += `M${ends[i]} ${ends[i + 1]}${ends[i] === ends[i + 2] ? `V${ends[i + 3]}` : `H${ends[i + 2]}`}`;
  }
  return path;
}

/** How far a pin's lead reaches out from the board. */
const PIN_LEAD = 8;

/** A conductor's wires, with the leads to its terminals and pins. */
export function pathOfConductor(circuit: Circuit, conductor: number): string {
  const { ends, first } = strokesOf(circuit);
  let path = pathOfStrokes(ends, first[conductor], first[conductor + 1]);
  for (const { pin, conductor: touched } of circuit.wiring.pins) {
    if (touched !== conductor) continue;
    const { x, y } = centreOf(cellOutside(circuit.design, pin)), way = DIRECTION[pin.side];
    path += `M${x - way.x * HALF} ${y - way.y * HALF}l${way.x * PIN_LEAD} ${way.y * PIN_LEAD}`;
  }
  return path;
}

export interface Conductor {
  path: string;
  /** Where wires branch. */
  joints: string;
  /** The cells of a bus that have room for its value. */
  spots: Point[];
}

const known = new WeakMap<Circuit, Conductor[]>();

export function conductorsOf(circuit: Circuit): Conductor[] {
  if (known.has(circuit)) return known.get(circuit)!;
  const { conductorWidths, segments } = circuit.wiring;
  const conductors = conductorWidths.map((_, i): Conductor => (
    { path: pathOfConductor(circuit, i), joints: "", spots: [] }
  ));
  for (const segment of segments) {
    const conductor = conductors[segment.conductor];
    if (conductorWidths[segment.conductor] > 1) {
      if (!segment.crossing) conductor.spots.push(segment);
    } else if (segment.sides.length > 2 || !segment.sides.length) {
      conductor.joints += `M${centreOf(segment).x} ${centreOf(segment).y}h0`;
    }
  }
  known.set(circuit, conductors);
  return conductors;
}
