// Where a net's wire must be, whichever way it runs. Whatever is wrong with a terminal is turned into wire under a
// thing, so that a clash is the only kind of fault.
import { DIRECTION_COUNT, link, opposite } from "./direction.ts";
import { acrossTrack, downTrack, type Floor, NO_WIRE, NOBODY } from "./floor.ts";
import { cellAt, isBare, type Stretch, stretchOf, type Terminal, type Wire } from "./plan.ts";

const directionOf = (floor: Floor, { thing, index }: Terminal): number =>
  floor.shapeOf(thing).ends[index].direction;

/** The net of the terminal that a terminal touches, if there is one. */
function netFacing(floor: Floor, terminal: Terminal): number | undefined {
  const front = floor.frontOf(terminal.thing, terminal.index), other = floor.occupant[front];
  if (other === NOBODY) return undefined;
  const direction = directionOf(floor, terminal), behind = front - floor.step[direction];
  const { ends } = floor.shapeOf(other);
  for (let index = 0; index < ends.length; index++) {
    if (ends[index].direction === opposite(direction) && floor.frontOf(other, index) === behind) {
      return floor.plan.things[other].nets[index];
    }
  }
}

/** The whole wire of a net that needs no path: it leads nowhere, or its two ends touch. */
export function wireWithoutSearch(floor: Floor, net: number): Wire | undefined {
  const { terminals, pins } = floor.plan.nets[net], ends = terminals.length + pins.length;
  if (ends > 2 || floor.looseEnds.some((end) => end.net === net)) return undefined;
  if (terminals.length === 0) {
    if (ends === 2) return undefined;
    return ends === 0 ? NO_WIRE : [stretchOf(cheapestSlot(floor).slot, 0)];
  }
  const [first] = terminals, front = floor.frontOf(first.thing, first.index);
  if (terminals.length === 2) return netFacing(floor, first) === net ? NO_WIRE : undefined;
  // An unconnected terminal claims the slot that it faces, so that no pin does.
  if (floor.isRing[front] && floor.occupant[front] === NOBODY) return [stretchOf(front, 0)];
  if (!isBare(floor.plan.nets[net])) return undefined;
  return netFacing(floor, first) === undefined ? NO_WIRE : [stretchOf(front, 0)];
}

/** The cells that a net must reach, each with the side that is to be open there. */
export function stubsOf(floor: Floor, net: number): Stretch[] {
  const stubs = floor.plan.nets[net].terminals.map((terminal) => {
    const front = floor.frontOf(terminal.thing, terminal.index), direction = directionOf(floor, terminal);
    if (floor.isRing[front]) return stretchOf(front - floor.step[direction], link(direction));
    return stretchOf(front, link(opposite(direction)));
  });
  for (const end of floor.looseEnds) {
    if (end.net === net) stubs.push(stretchOf(cellAt(floor, end.x, end.y), end.sides));
  }
  // Pins that are wired only to each other have to start somewhere.
  return stubs.length ? stubs : [stretchOf(cheapestSlot(floor).inside, 0)];
}

/** A cell of the ring that little else wants, and its neighbour on the board. */
function cheapestSlot(floor: Floor): { slot: number; inside: number } {
  const price = (cell: number): number => floor.priceOf(downTrack(cell)) + floor.priceOf(acrossTrack(cell));
  let best = { slot: 0, inside: 0 }, least = Infinity;
  const consider = (x: number, y: number): void => {
    const inside = cellAt(floor, x, y);
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const slot = inside + floor.step[direction], cost = 100 * price(slot) + price(inside);
      if (!floor.isRing[slot] || cost >= least) continue;
      least = cost;
      best = { slot, inside };
    }
  };
  for (let x = 0; x < floor.width; x++) for (const y of [0, floor.height - 1]) consider(x, y);
  for (let y = 0; y < floor.height; y++) for (const x of [0, floor.width - 1]) consider(x, y);
  return best;
}
