import type { Random } from "../../lib/game/random.ts";
import { Layout, shapeOf } from "./layout.ts";
import { CONSTANT, PIN, type Problem, type Spot } from "./problem.ts";

/** What two things pay for being side by side, which leaves room between them for wire. */
const CROWDING = 0.9;

/** A first placement, annealed on an estimate of wire length. It settles where the splits and groups of relays go. */
export function roughPlacement(
  problem: Problem,
  width: number,
  height: number,
  random: Random,
  sweeps: number,
): Spot[] {
  const { things, nets } = problem;
  const rules = new Layout(problem, width, height, [], 0), { grid, occupant } = rules;
  const spots: Spot[] = [];
  const cellsOf = (thing: number, { x, y, pose }: Spot): number[] => {
    const shape = shapeOf(problem, thing, pose);
    return Array.from(
      { length: shape.width * shape.height },
      (_, i) => grid.cellAt(x + i % shape.width, y + Math.floor(i / shape.width)),
    );
  };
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
    for (const thing of nets[net].things) {
      const { x, y, pose } = spots[thing], { ends } = shapeOf(problem, thing, pose), own = things[thing].nets;
      for (let i = 0; i < own.length; i++) {
        if (own[i] !== net) continue;
        const ex = xs[count] = x + ends[i].x, ey = ys[count] = y + ends[i].y;
        toBorder = Math.min(toBorder, ex + 1, ey + 1, width - ex, height - ey);
        gaps[count++] = 1e6;
      }
    }
    let length = nets[net].needsSlot ? toBorder : 0;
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
  const crowdingOf = (thing: number): number => {
    let count = 0;
    for (const cell of cellsOf(thing, spots[thing])) {
      for (const step of grid.step) {
        if (occupant[cell + step] >= 0 && occupant[cell + step] !== thing) count++;
      }
    }
    return count * CROWDING;
  };
  const lengths = nets.map((_, net) => net === CONSTANT ? 0 : lengthOf(net));

  for (let sweep = 0; sweep < sweeps; sweep++) {
    const progress = sweep / sweeps, temperature = 6 * (0.5 / 6) ** progress;
    const reach = Math.max(2, Math.round(Math.max(width, height) * (1 - progress) ** 3));
    for (let thing = 0; thing < things.length; thing++) {
      const from = spots[thing], offset = (): number => random.below(2 * reach + 1) - reach;
      const to = { x: from.x + offset(), y: from.y + offset(), pose: random.below(8) };
      if (things[thing].start || !rules.allows(thing, to)) continue;
      // Whatever is in the way goes to the cells that are left.
      const taken = cellsOf(thing, to), left = cellsOf(thing, from).filter((cell) => !taken.includes(cell));
      const others = taken.map((cell) => occupant[cell]).filter((other) => other >= 0 && other !== thing);
      const moved = [thing, ...others], before = moved.map((one) => spots[one]);
      const after = [
        to,
        ...others.map((other, i) => ({ x: grid.x[left[i]], y: grid.y[left[i]], pose: spots[other].pose })),
      ];
      if (others.some((other, i) => !things[other].isSmall || !rules.allows(other, after[i + 1]))) continue;

      let change = -moved.reduce((sum, one) => sum + crowdingOf(one), 0);
      moved.forEach(lift);
      moved.forEach((one, i) => put(one, after[i]));
      const touched = [...new Set(moved.flatMap((one) => things[one].nets))].filter((net) => net > CONSTANT);
      const fresh = touched.map(lengthOf);
      touched.forEach((net, i) => change += fresh[i] - lengths[net]);
      for (const one of moved) change += crowdingOf(one);
      if (change <= -temperature * Math.log(1 - random.below(1e6) / 1e6)) {
        touched.forEach((net, i) => lengths[net] = fresh[i]);
      } else {
        moved.forEach(lift);
        moved.forEach((one, i) => put(one, before[i]));
      }
    }
  }
  return spots;
}
