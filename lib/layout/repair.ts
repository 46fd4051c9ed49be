// Negotiated routing. In each round the fine of every clashing cell rises, the nets there look for a cheaper way, and
// things nearby try to move. So whichever can most cheaply give way does.
import { clamp } from "../game/points.ts";
import type { Pausing } from "./effort.ts";
import { type Floor, NOBODY, STEP } from "./floor.ts";
import type { Mender } from "./mender.ts";
import { cellAt, cellOfStretch, pointOf } from "./plan.ts";
import { Shuffler } from "./shuffler.ts";

export interface Repairing {
  /** The things that may move. */
  movable: ReadonlySet<number>;
  /** How many rounds in a row may bring no gain. */
  patience: number;
  /** The count of work at which to give up. */
  deadline: number;
}

/** What each round adds to the fine of a clashing cell. */
const RISE = 2 * STEP;
const MOVES_PER_ROUND = 8, TEMPERATURE = 1.5 * STEP;
/** How far from a clash a thing is looked for. */
const REACH = 8;

/** Joins up every net, clashes or not. It fails only at the deadline, or on a board with too few slots for a net. */
export function* mendAll(floor: Floor, mender: Mender, trim: number, deadline = Infinity): Pausing<boolean> {
  for (let net = 0; net < floor.wires.length; net++) {
    const mending = { from: floor.wires[net], trim, avoidsClashes: false, limit: Infinity };
    if (mender.effort.work > deadline || !mender.mend(floor, net, mending)) return false;
    if (mender.effort.isPauseDue()) yield;
  }
  floor.keep();
  return true;
}

export function clashingCells(floor: Floor): number[] {
  const cells = new Set<number>();
  for (const wire of floor.wires) {
    for (const stretch of wire) if (floor.isClashing(stretch)) cells.add(cellOfStretch(stretch));
  }
  return [...cells];
}

/** Works on a floor whose nets are whole, and says whether it came to have no clash. */
export function* repair(
  floor: Floor,
  mender: Mender,
  { movable, patience, deadline }: Repairing,
): Pausing<boolean> {
  const { effort } = mender, shuffler = new Shuffler(floor, mender, movable);
  let fewest = Infinity;
  for (let idle = 0; floor.clashes && idle < patience; idle++) {
    for (const cell of clashingCells(floor)) floor.fines[cell] += RISE;
    for (const net of effort.random.shuffle([...floor.wires.keys()])) {
      const from = floor.wires[net];
      effort.work += from.length >> 2;
      if (!from.some((stretch) => floor.isClashing(stretch))) continue;
      if (effort.work > deadline) return false;
      if (mender.mend(floor, net, { from, trim: Infinity, avoidsClashes: true, limit: Infinity })) {
        floor.keep();
      } else floor.takeBack();
      if (effort.isPauseDue()) yield;
    }
    const cells = clashingCells(floor);
    for (let i = 0; i < MOVES_PER_ROUND && floor.clashes && movable.size; i++) {
      const thing = thingNear(floor, effort.random.pick(cells), mender);
      if (movable.has(thing)) shuffler.tryMoving(thing, TEMPERATURE, false);
      if (effort.isPauseDue()) yield;
    }
    if (floor.clashes < fewest) {
      fewest = floor.clashes;
      idle = -1;
    }
  }
  return floor.clashes === 0;
}

function thingNear(floor: Floor, cell: number, { effort: { random } }: Mender): number {
  const { x, y } = pointOf(floor, cell);
  for (let reach = 1; reach <= REACH; reach++) {
    const near = (middle: number, length: number): number =>
      clamp(middle + random.below(2 * reach + 1) - reach, 0, length - 1);
    const thing = floor.occupant[cellAt(floor, near(x, floor.width), near(y, floor.height))];
    if (thing !== NOBODY) return thing;
  }
  return NOBODY;
}
