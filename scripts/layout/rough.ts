import type { Random } from "../../lib/game/random.ts";
import { Layout, shapeOf } from "./layout.ts";
import { CONSTANT, PIN, type Problem, type Spot } from "./problem.ts";

/** What two things pay for being side by side, which leaves room between them for wire. */

/** What two things pay for being on one spot. It falls to nothing at ELBOW_ROOM, which leaves room for wire. */
const CROWDING = 4, ELBOW_ROOM = 4;
/** A split far from its pin is a wall, besides needing a long bus. */
const BUS_WEIGHT = 5;
/** A net with more terminals than this is measured by the rectangle round it. */
const LARGE_NET = 14;

/** A first placement, annealed on an estimate of wire length. It settles where the splits and groups of relays go. */
export function roughPlacement(
  problem: Problem,
  width: number,
  height: number,
  random: Random,
  sweeps: number,
): Spot[] {
  const { things, nets } = problem;
  const rules = new Layout(problem, width, height, 0), { grid, occupant } = rules;
  const spots: Spot[] = [];
  const cellsOf = (thing: number, spot: Spot): number[] => rules.cellsUnder(thing, spot);
  const put = (thing: number, spot: Spot): void =>
    cellsOf(thing, spots[thing] = spot).forEach((cell) => occupant[cell] = thing);
  const lift = (thing: number): void => cellsOf(thing, spots[thing]).forEach((cell) => occupant[cell] = -1);
  const isFree = (thing: number, spot: Spot): boolean =>
    rules.allows(thing, spot) && cellsOf(thing, spot).every((cell) => occupant[cell] < 0);
  const size = (thing: number): number =>
    things[thing].start ? Infinity : things[thing].shapes[0].width * things[thing].shapes[0].height;
  for (const thing of [...things.keys()].sort((a, b) => size(b) - size(a) || 0)) {
    let spot = things[thing].start;
    if (spot && !things[thing].isFixed && !isFree(thing, spot)) spot = undefined;
    if (
      spot && things[thing].id !== PIN &&
      cellsOf(thing, spot).some((cell) => occupant[cell] !== -1 || grid.isRing[cell])
    ) {
      throw new Error(`${things[thing].id} at ${spot.x},${spot.y} overlaps something or leaves the board.`);
    }
    for (let tries = 0; !spot; tries++) {
      if (tries > 1e5) throw new Error(`It doesn't fit on ${width}×${height}.`);
      const drawn = { x: random.below(width), y: random.below(height), pose: random.below(8) };
      if (isFree(thing, drawn)) spot = drawn;
    }
    put(thing, spot);
  }

  const xs = new Int32Array(things.flatMap((thing) => thing.nets).length), ys = xs.slice(), gaps = xs.slice();
  /** The length of a spanning tree through the cells that a net's terminals face, and on to the border. */
  const lengthOf = (net: number): number => {
    let count = 0, toBorder = Infinity;
    for (const { thing, index } of nets[net].terminals) {
      const { x, y, pose } = spots[thing], end = shapeOf(problem, thing, pose).ends[index];
      const ex = xs[count] = x + end.x, ey = ys[count] = y + end.y;
      toBorder = Math.min(toBorder, ex + 1, ey + 1, width - ex, height - ey);
      gaps[count++] = 1e6;
    }
    let length = nets[net].needsSlot ? toBorder * (nets[net].width === 8 ? BUS_WEIGHT : 1) : 0;
    if (count > LARGE_NET) return length + spread(xs, count) + spread(ys, count);
    for (let left = count - 1; left > 0; left--) {
      let nearest = 0;
      for (let i = 0; i < left; i++) {
        gaps[i] = Math.min(gaps[i], Math.abs(xs[i] - xs[left]) + Math.abs(ys[i] - ys[left]));
        if (gaps[i] < gaps[nearest]) nearest = i;
      }
      length += gaps[nearest];
      const x = xs[nearest], y = ys[nearest];
      xs[nearest] = xs[left - 1], ys[nearest] = ys[left - 1], gaps[nearest] = gaps[left - 1];
      xs[left - 1] = x, ys[left - 1] = y;
    }
    return length;
  };
  const lengths = nets.map((_, net) => net === CONSTANT ? 0 : lengthOf(net));

  const crowding = new Float32Array(grid.size),
    weights = things.map(({ nets, shapes: [{ width, height }] }) =>
      Math.min(1, nets.filter((net) => net >= CONSTANT).length ** 2 / 9) / (width * height > 1 ? 2 : 1)
    );
  const crowd = (thing: number, sign: number): void => {
    for (const cell of cellsOf(thing, spots[thing])) {
      for (
        let y = Math.max(0, grid.y[cell] - ELBOW_ROOM + 1);
        y < Math.min(height, grid.y[cell] + ELBOW_ROOM);
        y++
      ) {
        for (
          let x = Math.max(0, grid.x[cell] - ELBOW_ROOM + 1);
          x < Math.min(width, grid.x[cell] + ELBOW_ROOM);
          x++
        ) {
          crowding[grid.cellAt(x, y)] += sign * weights[thing] * push(x - grid.x[cell], y - grid.y[cell]);
        }
      }
    }
  };
  things.forEach((_, thing) => crowd(thing, 1));

  for (let sweep = 0; sweep < sweeps; sweep++) {
    const progress = sweep / sweeps, temperature = HOT * (COLD / HOT) ** progress;
    const reach = Math.max(2, Math.round(Math.max(width, height) * (1 - progress) ** 3));
    for (let thing = 0; thing < things.length; thing++) {
      const from = spots[thing],
        far = 1 + random.below(reach),
        offset = (): number => random.below(2 * far + 1) - far;
      const to = {
        x: from.x + offset(),
        y: from.y + offset(),
        pose: random.below(2) ? from.pose : random.below(8),
      };
      if (things[thing].start || !rules.allows(thing, to)) continue;
      const taken = cellsOf(thing, to), left = cellsOf(thing, from);
      if (
        taken.some((cell) =>
          occupant[cell] >= 0 && occupant[cell] !== thing &&
          (things[thing].isSmall || !things[occupant[cell]].isSmall)
        )
      ) continue;
      let change = 0;
      for (let i = 0; i < taken.length; i++) {
        change += crowding[taken[i]] - crowding[left[i]];
        for (const cell of left) {
          change -= weights[thing] *
            (push(grid.x[cell] - grid.x[taken[i]], grid.y[cell] - grid.y[taken[i]]) -
              push(grid.x[cell] - grid.x[left[i]], grid.y[cell] - grid.y[left[i]]));
        }
      }
      change *= weights[thing];
      spots[thing] = to;
      const touched = things[thing].nets.filter((net, i, all) => net > CONSTANT && all.indexOf(net) === i);
      const fresh = touched.map(lengthOf);
      touched.forEach((net, i) => change += fresh[i] - lengths[net]);
      spots[thing] = from;
      if (change > -temperature * Math.log(1 - random.below(1e6) / 1e6)) continue;
      // Whatever is in the way goes to the cells that are left.
      const others = taken.map((cell) => occupant[cell]).filter((other) => other >= 0 && other !== thing);
      const freed = left.filter((cell) => !taken.includes(cell)), moved = [thing, ...others];
      const after = [
        to,
        ...others.map((other, i) => ({ x: grid.x[freed[i]], y: grid.y[freed[i]], pose: spots[other].pose })),
      ];
      if (moved.some((one, i) => !rules.allows(one, after[i]))) continue;
      for (const one of moved) crowd(one, -1), lift(one);
      moved.forEach((one, i) => (put(one, after[i]), crowd(one, 1)));
      touched.forEach((net, i) => lengths[net] = fresh[i]);
      for (const other of others) {
        for (const net of things[other].nets) if (net > CONSTANT) lengths[net] = lengthOf(net);
      }
    }
  }
  return spots;
}
const HOT = 5, COLD = 0.7;

const push = (across: number, down: number): number =>
  CROWDING * Math.max(0, 1 - Math.sqrt(across * across + down * down) / ELBOW_ROOM);

function spread(values: Int32Array, count: number): number {
  let least = Infinity, most = -Infinity;
  for (let i = 0; i < count; i++) least = Math.min(least, values[i]), most = Math.max(most, values[i]);
  return most - least;
}
