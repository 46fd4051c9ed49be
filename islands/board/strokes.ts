// A board's wires as few straight strokes. Each arm of each cell is packed into one number, so that a single sort
// brings together those of one conductor on one line, and those that meet end to end become one stroke.
import type { Circuit } from "../../lib/game/circuit.ts";
import { isVertical, type Point, type Side } from "../../lib/game/model.ts";
import { isRelay } from "../../lib/game/primitives.ts";

/** Units in a cell. SVG text in much smaller units runs into browsers' minimum font sizes. */
export const CELL = 40;
export const HALF = CELL / 2;

/** What a step in each field of a packed arm is worth. The last field is its length. A line is a row or a column. */
const START = 2 ** 5, LINE = START * 2 ** 15, CONDUCTOR = LINE * 2 ** 10;
/** How far from the centre of its cell the lead to a terminal begins. */
const RELAY_LEAD = 10, RELAY_COIL_LEAD = 14, SPLIT_LEAD = 13, PART_LEAD = 16;
/** At a crossing the east–west wire dives under the other. */
const DIVE = 9;

export interface Strokes {
  /** Four numbers for each: left, top, right and bottom. */
  ends: Int16Array;
  /** Where each conductor's strokes begin in `ends`, and lastly where they all end. */
  first: Int32Array;
}

const known = new WeakMap<Circuit, Strokes>();

export function strokesOf(circuit: Circuit): Strokes {
  if (!known.has(circuit)) known.set(circuit, merged(armsOf(circuit), circuit.wiring.conductorWidths.length));
  return known.get(circuit)!;
}

function armsOf({ wiring, instances }: Circuit): Float64Array {
  const arms: number[] = [];
  const add = (cell: Point & { conductor: number }, side: Side, from: number): void => {
    const line = isVertical(side) ? cell.x * 2 + 1 : cell.y * 2;
    const edge = (isVertical(side) ? cell.y : cell.x) * CELL;
    const start = side === "e" || side === "s" ? edge + HALF + from : edge;
    arms.push(cell.conductor * CONDUCTOR + line * LINE + start * START + HALF - from);
  };
  for (const segment of wiring.segments) {
    for (const side of segment.sides) add(segment, side, segment.crossing && !isVertical(side) ? DIVE : 0);
  }
  for (const { placement, terminals } of instances) {
    for (const end of terminals) add(end, end.side, leadFrom(placement.componentId, end.pin.name));
  }
  return new Float64Array(arms).sort();
}

function leadFrom(id: string, pin: string): number {
  if (isRelay(id)) return pin === "in" ? RELAY_LEAD : RELAY_COIL_LEAD;
  return id === "split" || id === "one" ? SPLIT_LEAD : PART_LEAD;
}

function merged(arms: Float64Array, conductorCount: number): Strokes {
  const ends = new Int16Array(4 * arms.length), first = new Int32Array(conductorCount + 1);
  let count = 0, previousTrack = -1, previousEnd = -1;
  for (let i = 0; i < arms.length; i++) {
    const track = Math.floor(arms[i] / LINE), conductor = Math.floor(arms[i] / CONDUCTOR);
    const line = track - conductor * (CONDUCTOR / LINE), span = arms[i] - track * LINE;
    const start = Math.floor(span / START), end = start + span % START;
    const isColumn = line % 2 === 1, across = Math.floor(line / 2) * CELL + HALF;
    if (track !== previousTrack || start !== previousEnd) {
      ends[count++] = isColumn ? across : start;
      ends[count++] = isColumn ? start : across;
      count += 2;
    }
    ends[count - 2] = isColumn ? across : end;
    ends[count - 1] = isColumn ? end : across;
    first[conductor + 1] = count;
    previousTrack = track;
    previousEnd = end;
  }
  for (let i = 1; i <= conductorCount; i++) first[i] = Math.max(first[i], first[i - 1]);
  return { ends: ends.slice(0, count), first };
}
