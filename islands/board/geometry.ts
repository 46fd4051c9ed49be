// A board as a few long SVG paths. Painting costs by the element, so nothing is drawn cell by cell.
import type { Circuit, Instance } from "../../lib/game/circuit.ts";
import {
  cellOutside,
  DIRECTION,
  isVertical,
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
/** Room for any coordinate on the largest board, pins included. */
const RANGE = 2 ** 16, BIAS = 4 * CELL;
const END = 1, START = RANGE, LINE = RANGE * RANGE;

export const centreOf = ({ x, y }: Point): Point => ({ x: x * CELL + HALF, y: y * CELL + HALF });

/** The middle of one side of a cell. */
export function edgeOf(end: Point & { side: Side }): Point {
  const { x, y } = centreOf(end), way = DIRECTION[end.side];
  return { x: x + way.x * HALF, y: y + way.y * HALF };
}

/** Roughly how many ems a text takes in a monospaced font. */
export const ems = (label: string): number =>
  [...label].reduce((sum, char) => sum + (char > "\u2e7f" ? 1 : 0.62), 0);

/** Straight strokes, of which those that meet end to end are drawn as one. */
class Strokes {
  /** Each is packed as (line, from, to), so that sorting brings those on one line together. */
  readonly #packed: number[] = [];

  /** Along one of a cell's four arms, from some distance from its centre to its edge. */
  add(cell: Point, side: Side, from: number): void {
    const { x, y } = centreOf(cell), [line, centre] = isVertical(side) ? [x * 2 + 1, y] : [y * 2, x];
    const [start, end] = side === "e" || side === "s"
      ? [centre + from, centre + HALF]
      : [centre - HALF, centre - from];
    this.#packed.push((line + BIAS) * LINE + (start + BIAS) * START + (end + BIAS) * END);
  }

  path(): string {
    const packed = new Float64Array(this.#packed).sort();
    const field = (i: number, unit: number): number => (packed[i] / unit & RANGE - 1) - BIAS;
    let path = "";
    for (let i = 0; i < packed.length; i++) {
      const line = field(i, LINE), start = field(i, START);
      while (field(i + 1, LINE) === line && field(i + 1, START) === field(i, END)) i++;
      path += line & 1
        ? `M${line >> 1} ${start}V${field(i, END)}`
        : `M${start} ${line >> 1}H${field(i, END)}`;
    }
    return path;
  }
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
const OPEN_ARM = [-9, 0, 4.4, 10.5], CLOSED_ARM = [-9, 0, 8, 0];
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
  bodies: Record<"relay-on" | "relay-off", string>;
}

/** What is drawn of the relays only from close by. */
export interface RelayDetail {
  relays: { instance: Instance; coil: string; arms: Record<"open" | "closed", string>; transform: string }[];
  arrows: string;
  /** The rings that mark relays which open when their coil is 1. */
  rings: string;
}

export function relayDetailOf({ instances }: Circuit): RelayDetail {
  const detail: RelayDetail = { relays: [], arrows: "", rings: "" };
  for (const instance of instances.filter(({ placement }) => isRelay(placement.componentId))) {
    const { placement } = instance, { x, y } = centreOf(placement);
    detail.relays.push({
      instance,
      coil: drawn(placement, RELAY_COIL),
      arms: { open: drawn(placement, OPEN_ARM), closed: drawn(placement, CLOSED_ARM) },
      transform: `translate(${x} ${y}) rotate(${placement.rotation * 90}) scale(${
        placement.mirror ? -1 : 1
      } 1) translate(-9 0)`,
    });
    detail.arrows += drawn(placement, RELAY_ARROW) + "Z";
    if (placement.componentId === "relay-on") {
      detail.rings += drawn(placement, [-10, 10]) + "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
    }
  }
  return detail;
}

const geometries = new WeakMap<Circuit, Geometry>();

export function geometryOf(circuit: Circuit): Geometry {
  const known = geometries.get(circuit);
  if (known) return known;
  const { wiring, design } = circuit;
  const conductors = wiring.conductorWidths.map((): Conductor => ({ path: "", joints: "", segments: [] }));
  const geometry: Geometry = { conductors, bodies: { "relay-on": "", "relay-off": "" } };

  const strokes = conductors.map(() => new Strokes());
  for (const segment of wiring.segments) {
    const conductor = conductors[segment.conductor];
    // At a crossing the east–west wire dives under the other.
    for (const side of segment.sides) {
      strokes[segment.conductor].add(segment, side, segment.crossing && !isVertical(side) ? 9 : 0);
    }
    conductor.segments.push(segment);
    if (segment.sides.length > 2 || !segment.sides.length) {
      conductor.joints += `M${centreOf(segment).x} ${centreOf(segment).y}h0`;
    }
  }
  for (const { pin, conductor } of wiring.pins) {
    strokes[conductor].add(cellOutside(design, pin), OPPOSITE[pin.side], 12);
  }
  for (const instance of circuit.instances) {
    const { placement } = instance, id = placement.componentId;
    for (const terminal of instance.terminals) {
      const from = isRelay(id) ? LEAD_FROM[terminal.pin.name] : id === "split" ? 13 : 16;
      strokes[terminal.conductor].add(terminal, terminal.side, from);
    }
    if (id === "relay-on" || id === "relay-off") geometry.bodies[id] += drawn(placement, RELAY_BODY) + "Z";
  }
  conductors.forEach((conductor, i) => conductor.path = strokes[i].path());
  geometries.set(circuit, geometry);
  return geometry;
}
