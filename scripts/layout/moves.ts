import type { Random } from "../../lib/game/random.ts";
import { type Layout, shapeOf } from "./layout.ts";
import type { Spot } from "./problem.ts";

/** Things and where they go, and cells whose wires are to be laid again. */
export interface Move {
  things: number[];
  to: Spot[];
  ripped: number[];
}

const within = (random: Random, reach: number): number => random.below(2 * reach + 1) - reach;

/** A random change near a cell, or undefined if the one that was drawn can't be made. */
export function randomMove(layout: Layout, random: Random, near: number): Move | undefined {
  const { grid, occupant } = layout;
  const x = grid.x[near] + within(random, 1), y = grid.y[near] + within(random, 1);
  if (!grid.isOnBoard(x, y)) return undefined;
  const thing = occupant[grid.cellAt(x, y)], kind = random.below(100);
  const move = thing < 0 || layout.problem.things[thing].isFixed
    ? (kind < 12 ? rewire(layout, random, x, y) : undefined)
    : !layout.problem.things[thing].isSmall
    ? (kind < 6 ? moveLarge(layout, random, thing) : undefined)
    : kind < 70
    ? moveRelay(layout, random, thing)
    : kind < 88
    ? moveWithNeighbour(layout, random, thing)
    : pushBlock(layout, random, thing);
  return move?.things.every((thing, i) => layout.allows(thing, move.to[i])) ? move : undefined;
}

function rewire({ grid }: Layout, random: Random, x: number, y: number): Move {
  const ripped: number[] = [], width = 1 + random.below(3), height = 1 + random.below(3);
  for (let i = 0; i < width * height; i++) {
    const at = { x: x + i % width - 1, y: y + Math.floor(i / width) - 1 };
    if (at.x <= grid.width && at.y <= grid.height) ripped.push(grid.cellAt(at.x, at.y));
  }
  return { things: [], to: [], ripped };
}

/** The best of a few poses, judged by what its terminals would face. */
function likelyPose(layout: Layout, random: Random, thing: number, x: number, y: number): number {
  const { grid, problem, wires, occupant, constants } = layout, { nets, shapes } = problem.things[thing];
  let best = 0, most = -Infinity;
  for (let tries = 1 + random.below(5); tries > 0; tries--) {
    const pose = random.below(shapes.length), { ends } = shapeOf(problem, thing, pose);
    let score = 0;
    for (let i = 0; i < nets.length; i++) {
      if (nets[i] < 0) continue;
      const cell = grid.cellAt(x + ends[i].x, y + ends[i].y),
        other = occupant[cell],
        net = problem.nets[nets[i]];
      if (other >= 0 && other !== thing) {
        score += net.terminalCount === 2 && net.things.includes(other) ? 2 : -2;
      } else if (nets[i] ? wires.sides[nets[i]][cell] : constants[cell]) score += 2;
      else if (grid.isRing[cell]) score -= 4;
    }
    if (score > most) most = score, best = pose;
  }
  return best;
}

/** Turns a relay, or takes it to a cell close by or beside one of its nets, changing places with what is there. */
function moveRelay(layout: Layout, random: Random, thing: number): Move | undefined {
  const { grid, problem, wires, spots } = layout, from = spots[thing];
  let { x, y } = from;
  const net = random.pick(problem.things[thing].nets);
  if (random.below(5) === 0 && net > 0 && wires.lengths[net]) {
    const cell = wires.cells[net][random.below(wires.lengths[net])];
    x = grid.x[cell], y = grid.y[cell];
  }
  const reach = random.below(4) ? 1 : 2;
  x += within(random, reach), y += within(random, reach);
  if (!grid.isOnBoard(x, y)) return undefined;
  const to = { x, y, pose: likelyPose(layout, random, thing, x, y) },
    other = layout.occupant[grid.cellAt(x, y)];
  if (other < 0 || other === thing) return { things: [thing], to: [to], ripped: [] };
  if (!problem.things[other].isSmall) return undefined;
  return {
    things: [thing, other],
    to: [to, { ...from, pose: likelyPose(layout, random, other, from.x, from.y) }],
    ripped: [],
  };
}

/** Relays that touch are tied to each other, so they seldom gain by moving alone. */
function moveWithNeighbour(layout: Layout, random: Random, thing: number): Move | undefined {
  const first = moveRelay(layout, random, thing), { problem } = layout;
  const net = random.pick(problem.things[thing].nets);
  if (first?.things.length !== 1 || net <= 0) return undefined;
  const other = random.pick(problem.nets[net].things);
  if (other === thing || !problem.things[other].isSmall) return undefined;
  const [at] = first.to, end = shapeOf(problem, thing, at.pose).ends[problem.things[thing].nets.indexOf(net)];
  const isPair = problem.nets[net].terminalCount === 2;
  const x = at.x + end.x + (isPair ? 0 : within(random, 1)),
    y = at.y + end.y + (isPair ? 0 : within(random, 1));
  if (!layout.grid.isOnBoard(x, y) || (x === at.x && y === at.y)) return undefined;
  const there = layout.occupant[layout.grid.cellAt(x, y)];
  if (there >= 0 && there !== thing && there !== other) return undefined;
  const slot = problem.things[other].nets.indexOf(net);
  for (let tries = 0; tries < 16; tries++) {
    const pose = random.below(problem.things[other].shapes.length),
      faced = shapeOf(problem, other, pose).ends[slot];
    const meets = isPair
      ? faced.way === (end.way ^ 2)
      : x + faced.x === at.x + end.x && y + faced.y === at.y + end.y;
    if (meets) return { things: [thing, other], to: [at, { x, y, pose }], ripped: [] };
  }
}

/** Shifts the relays in a small rectangle by one cell, with any that they push. */
function pushBlock(layout: Layout, random: Random, thing: number): Move | undefined {
  const { grid, spots, occupant, problem } = layout, way = random.below(4);
  const things = [thing], { x, y } = spots[thing], width = 1 + random.below(3), height = 1 + random.below(3);
  const left = x - random.below(width), top = y - random.below(height);
  const add = (other: number): void => void (other >= 0 && !things.includes(other) && things.push(other));
  for (let i = 0; i < width * height; i++) {
    const at = { x: left + i % width, y: top + Math.floor(i / width) };
    if (grid.isOnBoard(at.x, at.y)) add(occupant[grid.cellAt(at.x, at.y)]);
  }
  const to: Spot[] = [];
  for (const other of things) {
    const next = grid.cellAt(spots[other].x, spots[other].y) + grid.step[way];
    if (!problem.things[other].isSmall || grid.isRing[next]) return undefined;
    add(occupant[next]);
    to.push({ x: grid.x[next], y: grid.y[next], pose: spots[other].pose });
  }
  return { things, to, ripped: [] };
}

/** Slides or flips a split or a part. The relays that it lands on take the cells that it left. */
function moveLarge(layout: Layout, random: Random, thing: number): Move | undefined {
  const { grid, problem, spots, occupant } = layout, from = spots[thing];
  const pose = random.below(3) ? from.pose : random.below(4) * 2 + from.pose % 2;
  const to = { x: from.x + within(random, 1), y: from.y + within(random, 1), pose };
  if (!layout.allows(thing, to)) return undefined;
  const { width, height } = shapeOf(problem, thing, pose);
  const cellsAt = ({ x, y }: Spot): number[] =>
    Array.from({ length: width * height }, (_, i) => grid.cellAt(x + i % width, y + Math.floor(i / width)));
  const taken = cellsAt(to), left = cellsAt(from).filter((cell) => !taken.includes(cell));
  const move: Move = { things: [thing], to: [to], ripped: [] };
  for (const [i, cell] of taken.filter((cell) => occupant[cell] !== thing).entries()) {
    const other = occupant[cell];
    if (other < 0) continue;
    if (!problem.things[other].isSmall) return undefined;
    move.things.push(other);
    move.to.push({ x: grid.x[left[i]], y: grid.y[left[i]], pose: spots[other].pose });
  }
  return move;
}
