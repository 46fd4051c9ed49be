import type { Random } from "../../lib/game/random.ts";
import { Crowding, netMeasurer } from "./estimates.ts";
import { Layout } from "./layout.ts";
import { CONSTANT, PIN, type Problem, type Spot } from "./problem.ts";

const HOT = 5, COLD = 0.7;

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
  const size = (thing: number): number =>
    things[thing].start ? Infinity : things[thing].shapes[0].width * things[thing].shapes[0].height;
  for (const thing of [...things.keys()].sort((a, b) => size(b) - size(a) || 0)) {
    let spot = things[thing].start;
    if (spot && !things[thing].isFixed && !rules.hasRoomFor(thing, spot)) spot = undefined;
    if (
      spot && things[thing].id !== PIN &&
      cellsOf(thing, spot).some((cell) => occupant[cell] !== -1 || grid.isRing[cell])
    ) {
      throw new Error(`${things[thing].id} at ${spot.x},${spot.y} overlaps something or leaves the board.`);
    }
    for (let tries = 0; !spot; tries++) {
      if (tries > 1e5) throw new Error(`It doesn't fit on ${width}×${height}.`);
      const drawn = { x: random.below(width), y: random.below(height), pose: random.below(8) };
      if (rules.hasRoomFor(thing, drawn)) spot = drawn;
    }
    put(thing, spot);
  }

  const lengthOf = netMeasurer(problem, spots, grid);
  const lengths = nets.map((_, net) => net === CONSTANT ? 0 : lengthOf(net));
  const crowding = new Crowding(grid, things);
  const crowd = (thing: number, sign: 1 | -1): void =>
    crowding.add(thing, cellsOf(thing, spots[thing]), sign);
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
      const others = taken.map((cell) => occupant[cell]).filter((other) => other >= 0 && other !== thing);
      if (others.some((other) => things[thing].isSmall || !things[other].isSmall)) continue;
      let change = crowding.change(thing, left, taken);
      spots[thing] = to;
      const touched = things[thing].nets.filter((net, i, all) => net > CONSTANT && all.indexOf(net) === i);
      const fresh = touched.map(lengthOf);
      touched.forEach((net, i) => change += fresh[i] - lengths[net]);
      spots[thing] = from;
      if (change > -temperature * Math.log(1 - random.below(1e6) / 1e6)) continue;
      // Whatever is in the way goes to the cells that are left.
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
