// Joins wires and replaces parts on a player's board, disturbing as little as it can. New wire goes round what is
// there. Failing that, other wires give way, and failing that, rows and columns are put in where the clashes are.
import {
  area,
  cellOutside,
  contains,
  type Design,
  isOnBoard,
  OPPOSITE,
  type Placement,
  type Point,
  samePoint,
  type Side,
} from "../game/model.ts";
import type { OutlineLookup } from "../game/primitives.ts";
import { finish } from "../game/verify/report.ts";
import { wire, type Wiring } from "../game/wiring.ts";
import { isAcross, link, opposite } from "./direction.ts";
import { drawBoard } from "./drawing.ts";
import { Effort } from "./effort.ts";
import { acrossTrack, downTrack, Floor, NO_WIRE, NOBODY, STEP } from "./floor.ts";
import { Mender } from "./mender.ts";
import { type Arrangement, cellAt, isBare, type LooseEnd, pointOf, type Thing } from "./plan.ts";
import { type Board, readBoard, replacedThing } from "./reading.ts";
import { clashingCells, mendAll, repair } from "./repair.ts";
import { type Axis, refitted, withLines } from "./stretching.ts";
import { WAY_OUT } from "./way-out.ts";

/**
 * With a side: a terminal (its own cell and the way it faces), a pin (its cell outside the border, facing in), or that
 * side of a wire or crossing. With none: a cell of wire, or an empty cell for the wire to end in.
 */
export type Anchor = Point & { side?: Side };

export interface Rewiring {
  design: Design;
  parts: OutlineLookup;
  /** Pairs to connect. */
  joins?: readonly (readonly [Anchor, Anchor])[];
  /** Placements of the design, each with the id of a part with the same pin names and widths. */
  replacements?: ReadonlyMap<Placement, string>;
  /** The board grows no further than this. */
  maxSide: number;
}

export interface Rewired {
  /** Its placements are in the same order as before. */
  design: Design;
  /** Whether a wire changed that was neither joined nor on a replaced part. */
  movedWires: boolean;
  grew: boolean;
}

export type RewireFailure = "malformed" | "nothing-there" | "bus-meets-single" | "other-pins" | "no-room";

/** High, so that a long way round is liked better than moving another wire. */
const FINE = 40 * STEP;
const PATIENCE = 8, MOST_NEW_LINES = 24, GROWING_TRIES = 6, WORK = 8_000_000;
/** The size of the board is the player's score, so this much is spent on laying wires again before a line is added. */
const WORK_PER_CELL = 300;

export function rewire(
  { design, parts, joins = [], replacements, maxSide }: Rewiring,
): Rewired | RewireFailure {
  const wiring = wire(design, parts);
  if (wiring.problems.length) return "malformed";
  const read = readBoard(design, wiring, true), joined = withJoins(read, design, wiring, joins);
  if (typeof joined === "string") return joined;

  const replaced = new Map<number, Thing>();
  for (const [placement, id] of replacements ?? []) {
    const thing = design.placements.indexOf(placement);
    if (thing < 0) return "nothing-there";
    const next = replacedThing(joined.plan.things[thing], id, parts);
    if (!next) return "other-pins";
    replaced.set(thing, next);
  }
  const floor = routed(refitted(joined, replaced), new Set(replaced.keys()), maxSide);
  if (!floor) return "no-room";

  const grew = floor.width > design.width || floor.height > design.height;
  const asked = new Set([...joined.nets, ...[...replaced.values()].flatMap(({ nets }) => nets)]);
  const movedWires = grew || read.arrangement.wires.some((before, net) => {
    const after = new Set(floor.wires[net]);
    return !asked.has(net) && before.some((stretch) => !after.has(stretch));
  });
  return { design: { ...design, ...drawBoard(floor.plan, floor) }, movedWires, grew };
}

function conductorAt(design: Design, { placed, pins, segments }: Wiring, anchor: Anchor): number | undefined {
  const { side } = anchor;
  const found =
    placed.flatMap(({ terminals }) => terminals).find((at) => samePoint(at, anchor) && at.side === side) ??
      pins.find(({ pin }) => samePoint(cellOutside(design, pin), anchor) && OPPOSITE[pin.side] === side) ??
      segments.find((at) => samePoint(at, anchor) && (!at.crossing || !side || at.sides.includes(side)));
  return found?.conductor;
}

/** Of two nets that are joined, the first takes all that the second had. `nets` are the ones concerned. */
function withJoins(
  { plan, arrangement }: Board,
  design: Design,
  wiring: Wiring,
  joins: NonNullable<Rewiring["joins"]>,
): Board & { nets: number[] } | RewireFailure {
  const nets = [...plan.nets],
    wires = [...arrangement.wires],
    netOf = [...nets.keys()],
    concerned: number[] = [];
  let looseEnds = arrangement.looseEnds;
  const isEmpty = (at: Anchor): boolean =>
    !at.side && isOnBoard(design, at) && !wiring.placed.some(({ rect }) => contains(rect, at));
  for (const anchors of joins) {
    const found = anchors.map((anchor) => conductorAt(design, wiring, anchor));
    const [first, second = first] = found.flatMap((conductor) =>
      conductor === undefined ? [] : netOf[conductor]
    );
    if (first === undefined) return "nothing-there";
    concerned.push(first, second);
    for (const at of anchors.filter((_, i) => found[i] === undefined)) {
      if (!isEmpty(at)) return "nothing-there";
      looseEnds = [...looseEnds, { x: at.x, y: at.y, sides: 0, net: first }];
    }
    if (first === second) continue;
    const a = nets[first], b = nets[second];
    if (a.width !== b.width) return "bus-meets-single";
    nets[first] = { ...a, terminals: [...a.terminals, ...b.terminals], labels: [...a.labels, ...b.labels] };
    nets[second] = { ...b, terminals: [] };
    wires[first] = [...wires[first], ...wires[second]];
    wires[second] = [];
    looseEnds = looseEnds.map((end) => end.net === second ? { ...end, net: first } : end);
    netOf.forEach((net, conductor) => netOf[conductor] = net === second ? first : net);
  }
  const things = plan.things.map((thing) => ({ ...thing, nets: thing.nets.map((net) => netOf[net]) }));
  return {
    plan: { ...plan, things, nets },
    arrangement: { ...arrangement, wires, looseEnds },
    nets: concerned,
  };
}

function routed(board: Board, movable: ReadonlySet<number>, maxSide: number): Floor | undefined {
  const effort = new Effort(1), mender = new Mender(effort), { plan, arrangement } = board;
  if (Math.max(arrangement.width, arrangement.height) > maxSide) return undefined;
  const floor = repaired(board, movable, mender);
  if (!floor?.clashes) return floor;
  // On a copy, so that a board that has to grow all the same keeps its wires.
  const copy = floorFor({ plan, arrangement: floor.snapshot() });
  if (clearedByRelaying(copy, movable, mender)) return copy;

  let smallest: Floor | undefined;
  for (let i = 0; i < GROWING_TRIES && effort.work < WORK; i++) {
    const tried = grown(floor, movable, mender, maxSide);
    if (tried && (!smallest || area(tried) < area(smallest))) smallest = tried;
    const hasOneNewLine = smallest && smallest.width + smallest.height === floor.width + floor.height + 1;
    if (hasOneNewLine) break;
  }
  return smallest;
}

/** With every net whole, and as few clashes as a short negotiation leaves. */
function repaired(board: Board, movable: ReadonlySet<number>, mender: Mender): Floor | undefined {
  const floor = floorFor(board);
  if (!finish(mendAll(floor, mender, 0))) return undefined;
  finish(repair(floor, mender, { movable, patience: PATIENCE, deadline: WORK }));
  return floor;
}

/** Adds one line after another until no clash is left. */
function grown(
  start: Floor,
  movable: ReadonlySet<number>,
  mender: Mender,
  maxSide: number,
): Floor | undefined {
  let floor: Floor | undefined = start;
  for (let lines = 0; floor && lines < MOST_NEW_LINES && mender.effort.work < WORK; lines++) {
    const arrangement = withBestLine(floor, mender, maxSide);
    floor = arrangement && repaired({ plan: start.plan, arrangement }, movable, mender);
    if (floor?.clashes === 0) return floor;
  }
}

/**
 * Mending cuts a wire back only to its next branch, and a branch in a narrow passage can keep a clash there for ever.
 * So here each net that clashes is taken up whole and laid again, at fines steep enough to pay for a long way round.
 */
function clearedByRelaying(floor: Floor, movable: ReadonlySet<number>, mender: Mender): boolean {
  const { effort } = mender, deadline = effort.work + Math.min(WORK / 2, WORK_PER_CELL * area(floor));
  const afresh = { from: NO_WIRE, trim: 0, avoidsClashes: true, limit: Infinity };
  while (effort.work < deadline) {
    for (const cell of clashingCells(floor)) floor.fines[cell] += 2 * FINE;
    const clashing = [...floor.wires.keys()].filter((net) =>
      floor.wires[net].some((at) => floor.isClashing(at))
    );
    for (const net of clashing) floor.setWire(net, NO_WIRE);
    if (effort.random.shuffle(clashing).every((net) => mender.mend(floor, net, afresh))) floor.keep();
    else floor.takeBack();
    effort.work += floor.size;
    if (finish(repair(floor, mender, { movable, patience: 2, deadline }))) return true;
  }
  return false;
}

/** Without the loose ends that a part has come to cover or touch, and with tolls in front of unwired terminals. */
function floorFor({ plan, arrangement }: Board): Floor {
  const bare = new Floor(plan, arrangement), met = new Map<number, { sides: number; net: number }[]>();
  const ends = plan.things.flatMap(({ nets }, thing) =>
    nets.map((net, index) => ({ net, cell: bare.frontOf(thing, index), ...bare.shapeOf(thing).ends[index] }))
  );
  for (const { cell, direction, net } of ends) {
    met.set(cell, [...met.get(cell) ?? [], { sides: link(opposite(direction)), net }]);
  }
  const stays = ({ x, y, sides }: LooseEnd): boolean => {
    const cell = cellAt(bare, x, y);
    return bare.occupant[cell] === NOBODY && !met.get(cell)?.some((end) => end.sides & sides);
  };
  const floor = new Floor(plan, { ...arrangement, looseEnds: arrangement.looseEnds.filter(stays) }, FINE);
  for (const { net, cell: front, direction } of ends) {
    if (!isBare(plan.nets[net])) continue;
    for (let i = 0, cell = front; i < WAY_OUT.length; i++, cell += floor.step[direction]) {
      if (floor.isRing[cell] || floor.occupant[cell] !== NOBODY) break;
      floor.tolls[isAcross(direction) ? acrossTrack(cell) : downTrack(cell)] = WAY_OUT[i] * STEP;
    }
  }
  return floor;
}

/** Tries a new row or column on each side of the worst clash, and takes the one that leaves the fewest. */
function withBestLine(floor: Floor, mender: Mender, maxSide: number): Arrangement | undefined {
  // Ties are broken by chance, as a line that doesn't help would otherwise be chosen again and again.
  const { random } = mender.effort;
  const worst = random.shuffle(clashingCells(floor)).reduce((a, b) =>
    floor.fines[b] > floor.fines[a] ? b : a
  );
  const at = pointOf(floor, worst);
  const lengths = { x: floor.width, y: floor.height };
  const lines = (["x", "y"] as Axis[]).flatMap((
    axis,
  ) => [{ axis, line: at[axis] }, { axis, line: at[axis] + 1 }]);
  let best: Floor | undefined;
  for (const { axis, line } of random.shuffle(lines)) {
    if (lengths[axis] >= maxSide || line < 0 || line > lengths[axis]) continue;
    const tried = floorFor({ plan: floor.plan, arrangement: withLines(floor, axis, line, 1) });
    finish(mendAll(tried, mender, 0));
    finish(repair(tried, mender, { movable: new Set(), patience: 2, deadline: WORK }));
    if (!best || tried.clashes < best.clashes) best = tried;
  }
  return best?.snapshot();
}
