// Fresh floorplans, by annealing the genes of a `Packing`. Like parts on the lanes of one split are slices. They can be
// kept in rank for most of the way, since an annealer that moves one at a time seldom lines them up.
import type { Size } from "../game/model.ts";
import type { Random } from "../game/random.ts";
import type { Effort, Pausing } from "./effort.ts";
import { type Genes, LEANS, Packing, POSES } from "./packing.ts";
import { type Arrangement, isPlacement, type Plan } from "./plan.ts";

export interface Taste {
  /** What a board of some size costs. */
  score(size: Size): number;
  /** What a cell of wire costs. */
  wireWeight: number;
  keepsSlicesInRank: boolean;
}

export interface Floorplan {
  /** With a cell to spare round each thing, as it is quicker to take out seams than to route a tight board. */
  arrangement: Arrangement;
  /** What it is expected to come to. */
  size: Size;
  wireLength: number;
}

const STAGES = 40, STAGES_IN_RANK = 24;
/** The first temperature for one thing, as a share of the cost, and what each stage leaves of it. */
const HEAT = 0.1, COOLING = 0.9;
const FEWEST_SLICES = 4;

export function* floorplan(plan: Plan, taste: Taste, effort: Effort, work: number): Pausing<Floorplan> {
  const { random } = effort, count = plan.things.length;
  const state = new Int32Array(5 * count), former = state.slice();
  const [first, second, poses, leansAcross, leansDown] = [0, 1, 2, 3, 4].map((i) =>
    state.subarray(i * count, (i + 1) * count)
  );
  const genes = { first, second, poses, leansAcross, leansDown };
  for (const order of [first, second]) order.set(random.shuffle([...plan.things.keys()]));
  for (const leans of [leansAcross, leansDown]) leans.fill(LEANS / 2);
  const ranks = taste.keepsSlicesInRank ? slicesOf(plan) : [];
  const rankOf = plan.things.map((_, thing) => ranks.find((rank) => rank.includes(thing)));
  for (const rank of ranks) lineUp(genes, rank, random);

  const packing = new Packing(plan, genes, 0), tries = Math.ceil(work / packing.work / STAGES);
  packing.pack();
  let cost = taste.score(packing) + taste.wireWeight * packing.wireLength(), heat = HEAT / Math.sqrt(count);
  for (let stage = 0; stage < STAGES; stage++, heat *= COOLING) {
    for (let i = 0; i < tries; i++) {
      former.set(state);
      const thing = random.below(count), rank = rankOf[thing];
      if (rank && (stage < STAGES_IN_RANK || random.below(8) === 0)) changeRank(genes, rank, random);
      else changeThing(genes, thing, random);
      packing.pack();
      const limit = cost + effort.tolerance(heat * cost);
      let next = taste.score(packing);
      if (next <= limit) next += taste.wireWeight * packing.wireLength();
      if (next <= limit) cost = next;
      else state.set(former);
      effort.work += packing.work;
      if (effort.isPauseDue()) yield;
    }
  }
  packing.pack();
  const roomy = new Packing(plan, genes, 1);
  roomy.pack();
  return {
    arrangement: roomy.arrangement(),
    size: { width: packing.width, height: packing.height },
    wireLength: packing.wireLength(),
  };
}

/** Groups of like things, each in the order of the lanes that they are wired to. */
function slicesOf({ things, nets }: Plan): number[][] {
  const idOf = (thing: number): string => {
    const { source } = things[thing];
    return isPlacement(source) ? source.componentId : "";
  };
  const taken = new Set<number>(), groups: number[][] = [];
  for (const split of things.filter((_, thing) => idOf(thing) === "split")) {
    const lanes = split.nets.slice(1).map((net) => nets[net].terminals.map(({ thing }) => thing));
    for (const id of new Set(lanes.flat().map(idOf))) {
      const isFree = (thing: number): boolean => idOf(thing) === id && !taken.has(thing);
      const group = [...new Set(lanes.flatMap((lane) => lane.find(isFree) ?? []))];
      if (group.length < FEWEST_SLICES) continue;
      groups.push(group);
      for (const thing of group) taken.add(thing);
    }
  }
  return groups;
}

function changeThing(genes: Genes, a: number, random: Random): void {
  const { first, second, poses } = genes, b = random.below(poses.length), kind = random.below(12);
  const either = random.below(2) ? first : second;
  if (kind < 2) (either === first ? genes.leansAcross : genes.leansDown)[a] = random.below(LEANS + 1);
  else if (kind < 5) poses[a] = random.below(POSES);
  else if (kind < 7) {
    exchange(first, a, b);
    exchange(second, a, b);
    if (random.below(2)) [poses[a], poses[b]] = [poses[b], poses[a]];
  } else if (kind < 8) exchange(either, a, b);
  else if (kind < 10) moveBeside(either, a, b, random.below(2));
  else {
    moveBeside(first, a, b, random.below(2));
    moveBeside(second, a, b, random.below(2));
    poses[a] = random.below(2) ? poses[b] : random.below(POSES);
  }
}

function changeRank(genes: Genes, rank: number[], random: Random): void {
  const kind = random.below(4), half = rank.length >> 1, pose = random.below(POSES);
  if (kind === 0) return lineUp(genes, rank, random);
  const some = random.pick([rank, rank, rank.slice(0, half), rank.slice(half)]);
  if (kind === 1) {
    const leans = random.below(2) ? genes.leansAcross : genes.leansDown, lean = random.below(LEANS + 1);
    for (const thing of some) leans[thing] = lean;
  } else for (const thing of some) genes.poses[thing] = pose;
}

/** Into one row or column, or two side by side, next to any thing. */
function lineUp({ first, second, poses }: Genes, rank: number[], random: Random): void {
  const inOrder = random.below(2) ? rank : rank.toReversed(), half = random.below(2) ? rank.length >> 1 : 0;
  const near = inOrder.slice(0, half),
    far = random.below(2) ? inOrder.slice(half) : inOrder.slice(half).reverse();
  const isRow = random.below(2) === 0, anchor = random.below(poses.length);
  gather(second, [...near, ...far], anchor, random.below(2));
  gather(
    first,
    isRow ? [...far, ...near] : [...near.toReversed(), ...far.toReversed()],
    anchor,
    random.below(2),
  );
  for (const things of [near, far]) {
    const pose = random.below(POSES);
    for (const thing of things) poses[thing] = pose;
  }
}

function gather(order: Int32Array, things: number[], anchor: number, offset: number): void {
  moveBeside(order, things[0], anchor, offset);
  for (let i = 1; i < things.length; i++) moveBeside(order, things[i], things[i - 1], 1);
}

function exchange(order: Int32Array, a: number, b: number): void {
  const placeOfA = order.indexOf(a), placeOfB = order.indexOf(b);
  order[placeOfA] = b;
  order[placeOfB] = a;
}

/** Puts `a` just before `b`, or with an `offset` of 1, just after. */
function moveBeside(order: Int32Array, a: number, b: number, offset: number): void {
  if (a === b) return;
  const from = order.indexOf(a), beside = order.indexOf(b) + offset, to = beside > from ? beside - 1 : beside;
  for (let i = from; i < to; i++) order[i] = order[i + 1];
  for (let i = from; i > to; i--) order[i] = order[i - 1];
  order[to] = a;
}
