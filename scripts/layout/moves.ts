import type { Random } from "../../lib/game/random.ts";
import type { Layout } from "./layout.ts";
import { CONSTANT, type Spot } from "./problem.ts";
import { Siting } from "./siting.ts";

/** How many relays one move may push out of their cells. */
const EVICTIONS = 1;
/** What is set aside for each relay that is still to be put back. */
const RESERVE = 10;
/** Of 100 draws of a relay, those below each number move one relay, two, and three. The rest push a block. */
const ALONE = 25, IN_TWOS = 75, IN_THREES = 95;
/** Of 100 draws of a wire, a split or a part, how many make a move. */
const OTHERS = 35;

/** Tries random changes to a layout, and keeps those that a temperature allows. */
export class Mover {
  readonly #siting: Siting;
  #temperature = 0;
  #limit = 0;

  constructor(readonly layout: Layout, readonly random: Random) {
    this.#siting = new Siting(layout, random);
  }

  tryNear(cell: number, temperature: number): void {
    const { layout, random } = this, { grid } = layout;
    const x = grid.x[cell] + this.#within(1), y = grid.y[cell] + this.#within(1);
    if (!grid.isOnBoard(x, y)) return;
    const thing = layout.occupant[grid.cellAt(x, y)], kind = random.below(100);
    if (kind >= OTHERS && (thing < 0 || !layout.problem.things[thing].isSmall)) return;
    this.#temperature = temperature;
    this.#limit = grid.cost + Math.floor(-temperature * Math.log(1 - random.below(1e6) / 1e6));
    if (thing < 0 ? this.#rewire(x, y) : this.#move(thing, kind)) layout.keep();
    else layout.takeBack();
  }

  #move(thing: number, kind: number): boolean {
    const { isFixed, isSmall } = this.layout.problem.things[thing];
    if (!isSmall) return !isFixed && this.#moveLarge(thing);
    if (kind >= IN_THREES) return this.#pushBlock(thing);
    return this.#resite(this.#withNeighbours(thing, kind < ALONE ? 1 : kind < IN_TWOS ? 2 : 3));
  }

  #within(reach: number): number {
    return this.random.below(2 * reach + 1) - reach;
  }

  #mend(): boolean {
    return this.layout.mend(this.#limit, this.random.below(2) * this.random.below(60));
  }

  #cellOf(thing: number): number {
    const { x, y } = this.layout.spots[thing]!;
    return this.layout.grid.cellAt(x, y);
  }

  #rewire(x: number, y: number): boolean {
    const { layout, random } = this, { grid } = layout;
    const west = x - random.below(2),
      east = x + random.below(2),
      north = y - random.below(2),
      south = y + random.below(2);
    for (let y = north; y <= south; y++) for (let x = west; x <= east; x++) layout.rip(grid.cellAt(x, y));
    return layout.mend(this.#limit, random.below(60));
  }

  /** Relays that are close and share a net seldom gain by moving alone. */
  #withNeighbours(thing: number, count: number): number[] {
    const { layout: { grid, problem: { things }, occupant, spots }, random } = this, group = [thing];
    for (let tries = 0; tries < 24 && group.length < count; tries++) {
      const from = random.pick(group), reach = tries < 6 ? 1 : 2;
      const x = spots[from]!.x + this.#within(reach), y = spots[from]!.y + this.#within(reach);
      const other = grid.isOnBoard(x, y) ? occupant[grid.cellAt(x, y)] : -1;
      if (other < 0 || !things[other].isSmall || group.includes(other)) continue;
      if (things[other].nets.some((net) => net >= CONSTANT && things[from].nets.includes(net))) {
        group.push(other);
      }
    }
    return group;
  }

  /** Lifts small things, and finds each a new spot in turn. */
  #resite(things: number[]): boolean {
    const { layout, random } = this, { wires, problem } = layout, barred = layout.spots[things[0]];
    const near = things.map((thing) => this.#cellOf(thing)),
      net = random.pick(problem.things[things[0]].nets);
    if (random.below(8) === 0 && net > CONSTANT && wires.lengths[net]) {
      near.fill(random.pick(wires.cellsOf(net)));
    }
    for (const thing of things) layout.lift(thing);
    return this.#site(things, near, EVICTIONS, barred);
  }

  #site(lifted: number[], near: number[], evictions: number, barred?: Spot): boolean {
    const { layout } = this;
    for (let i = 0; i < lifted.length; i++) {
      const limit = this.#limit - (lifted.length - 1 - i) * RESERVE;
      const spot = this.#siting.choose(
        lifted[i],
        near[i],
        limit,
        this.#temperature,
        evictions > 0,
        i ? undefined : barred,
      );
      if (!spot) return false;
      const cell = layout.grid.cellAt(spot.x, spot.y), other = layout.occupant[cell];
      if (other >= 0) layout.lift(other), lifted.push(other), near.push(cell), evictions--;
      layout.put(lifted[i], spot);
      if (!this.#mend()) return false;
    }
    return true;
  }

  /** Shifts the relays in a small rectangle by one cell, with any that they push. */
  #pushBlock(thing: number): boolean {
    const { layout, random } = this, { grid, spots, occupant, problem } = layout, way = random.below(4);
    const things = [thing], width = 1 + random.below(3), height = 1 + random.below(3);
    const west = spots[thing]!.x - random.below(width), north = spots[thing]!.y - random.below(height);
    const add = (other: number): void => void (other >= 0 && !things.includes(other) && things.push(other));
    for (let y = north; y < north + height; y++) {
      for (let x = west; x < west + width; x++) if (grid.isOnBoard(x, y)) add(occupant[grid.cellAt(x, y)]);
    }
    const to: Spot[] = [];
    for (const other of things) {
      if (!problem.things[other].isSmall) return false;
      const next = this.#cellOf(other) + grid.step[way];
      to.push({ x: grid.x[next], y: grid.y[next], pose: spots[other]!.pose });
      if (!layout.allows(other, to.at(-1)!)) return false;
      add(occupant[next]);
    }
    for (const other of things) layout.lift(other);
    things.forEach((other, i) => layout.put(other, to[i]));
    return this.#mend();
  }

  /** Slides or turns a split or a part. The relays that it lands on find new spots. */
  #moveLarge(thing: number): boolean {
    const { layout, random } = this, { problem, occupant } = layout, from = layout.spots[thing]!;
    const pose = random.below(3) ? from.pose : random.below(8);
    const to = { x: from.x + this.#within(1), y: from.y + this.#within(1), pose };
    if (!layout.allows(thing, to)) return false;
    const near = layout.cellsUnder(thing, to).filter((cell) =>
      occupant[cell] >= 0 && occupant[cell] !== thing
    );
    const evicted = near.map((cell) => occupant[cell]);
    if (evicted.some((other) => !problem.things[other].isSmall)) return false;
    for (const other of [thing, ...evicted]) layout.lift(other);
    layout.put(thing, to);
    return this.#mend() && this.#site(evicted, near, 0);
  }
}
