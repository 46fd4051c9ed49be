import { type Design, isOnBoard, type Placement, type Point, type Size } from "../../lib/game/model.ts";
import type { OutlineLookup } from "../../lib/game/primitives.ts";
import { wire } from "../../lib/game/wiring.ts";
import { Layout } from "./layout.ts";
import { CONSTANT, type Problem, problemOf, type Spot } from "./problem.ts";
import { type Element, ONE } from "./schematic.ts";

/** Wire from a cell to the next one east (way 1) or south (way 2). */
export interface Link extends Point {
  net: number;
  way: 1 | 2;
}

/** A layout as plain data. Things may overlap, and wire may be missing or lead nowhere. */
export interface Sketch extends Size {
  problem: Problem;
  spots: Spot[];
  links: Link[];
}

const ONWARD = [[1, "e"], [2, "s"]] as const;

export function sketchOf({ problem, grid, wires, spots }: Layout): Sketch {
  const links = problem.nets.flatMap((_, net) =>
    [...wires.cellsOf(net)].flatMap((cell) =>
      ONWARD.filter(([way]) => wires.sidesAt(net, cell) >> way & 1)
        .map(([way]): Link => ({ net, way, x: grid.x[cell], y: grid.y[cell] }))
    )
  );
  return { problem, width: grid.width, height: grid.height, spots: [...spots as Spot[]], links };
}

/** A board, with everything on it free to move, and its pins too. */
export function sketchOfDesign(design: Design, parts: OutlineLookup, symmetric: Set<Placement>): Sketch {
  const { problems, placed, pins, segments } = wire(design, parts);
  if (problems.length) throw new Error(`The board is malformed: ${problems[0].code}.`);
  const names = new Map(pins.map(({ pin, conductor }) => [conductor, pin.name]));
  if (names.size < pins.length) {
    throw new Error("Pins that are wired straight to each other can't be laid out.");
  }
  const isConstant = ({ placement }: typeof placed[0]): boolean => placement.componentId === "one";
  for (const { conductor } of placed.filter(isConstant).flatMap(({ terminals }) => terminals)) {
    names.set(conductor, ONE);
  }
  const nameOf = (conductor: number): string => names.get(conductor) ?? `#${conductor}`;
  const elements = placed.filter((one) => !isConstant(one)).map(({ placement, terminals }): Element => {
    const nets = Object.fromEntries(terminals.map(({ pin, conductor }) => [pin.name, nameOf(conductor)]));
    const at = { ...placement, isFixed: false };
    // A relay that a constant holds closed is a delay.
    return placement.componentId === "relay-off" && nets.c === ONE
      ? { id: "relay-on", nets: { in: nets.in, out: nets.out }, at }
      : { id: placement.componentId, nets, at, isSymmetric: symmetric.has(placement) };
  });
  const problem = problemOf(
    { elements, pins: design.pins.map(({ name, dir, width }) => ({ name, dir, ...width ? { width } : {} })) },
    parts,
    design,
  );
  const links = segments.flatMap(({ x, y, sides, conductor }) => {
    const net = problem.nets.findIndex(({ name }) => name === nameOf(conductor));
    return ONWARD.filter(([, side]) => net > CONSTANT && sides.includes(side)).map(([way]) => ({
      net,
      way,
      x,
      y,
    }));
  });
  return {
    problem,
    width: design.width,
    height: design.height,
    spots: problem.things.map(({ start }) => start!),
    links,
  };
}

/** Takes out a column (`x`) or a row (`y`). What was on it is left on top of the next, and pins lose their slots. */
export function withoutLine(sketch: Sketch, axis: "x" | "y", line: number): Sketch {
  const side = axis === "x" ? "width" : "height";
  const size = { width: sketch.width, height: sketch.height, [side]: sketch[side] - 1 };
  const closed = <T extends Point>(at: T, middle = 0): T =>
    at[axis] + middle > line ? { ...at, [axis]: at[axis] - 1 } : at;
  return {
    ...sketch,
    ...size,
    spots: sketch.spots.map((spot, thing) =>
      closed(spot, (sketch.problem.things[thing].shapes[spot.pose][side] - 1) / 2)
    ),
    links: sketch.links.filter((link) => link[axis] !== line).map((link) => closed(link))
      .filter(({ x, y, way }) =>
        isOnBoard(size, { x, y }) && isOnBoard(size, { x: x + 2 - way, y: y + way - 1 })
      ),
  };
}

/** Puts each thing as near to its spot as it can go, and routes what is missing. Undefined if they don't all fit. */
export function layoutOf({ problem, width, height, spots, links }: Sketch, fine: number): Layout | undefined {
  const layout = new Layout(problem, width, height, fine), { grid, wires } = layout;
  const rank = (thing: number): number =>
    problem.things[thing].isFixed ? 0 : problem.things[thing].isSmall ? 2 : 1;
  const displaced: number[] = [];
  for (const thing of [...spots.keys()].sort((a, b) => rank(a) - rank(b))) {
    const { isFixed, isSmall } = problem.things[thing];
    if (isFixed || layout.hasRoomFor(thing, spots[thing])) layout.put(thing, spots[thing]);
    else if (isSmall) displaced.push(thing);
    else if (!putNear(layout, thing, spots[thing])) return undefined;
  }
  if (!displaced.every((thing) => putNear(layout, thing, spots[thing]))) return undefined;

  const joined = new Map<number, number>(),
    root = (at: number): number => joined.has(at) ? root(joined.get(at)!) : at;
  for (const { net, x, y, way } of links) {
    const from = grid.cellAt(x, y), to = from + grid.step[way];
    const ends = [from, to].map((cell) => root(net * grid.size + cell));
    if (ends[0] === ends[1]) continue;
    joined.set(ends[0], ends[1]);
    wires.add(net, from, 1 << way), wires.add(net, to, 1 << (way ^ 2));
  }
  problem.nets.forEach((_, net) => {
    for (const cell of wires.cellsOf(net).slice()) if (!grid.isRing[cell]) wires.remove(net, cell, 0);
  });
  layout.occupant.forEach((thing, cell) => thing >= 0 && layout.rip(cell));
  if (!layout.mend(Infinity)) return undefined;
  layout.keep();
  return layout;
}

function putNear(layout: Layout, thing: number, wanted: Spot): boolean {
  const { grid } = layout;
  let best: Spot | undefined, least = Infinity;
  for (let cell = 0; cell < grid.size; cell++) {
    const x = grid.x[cell], y = grid.y[cell], distance = Math.abs(x - wanted.x) + Math.abs(y - wanted.y);
    for (let pose = 0; pose < 8 && distance < least; pose++) {
      const spot = { x, y, pose: (wanted.pose + pose) % 8 }, cost = distance + (pose ? 4 : 0);
      if (cost < least && layout.hasRoomFor(thing, spot)) best = spot, least = cost;
    }
  }
  if (best) layout.put(thing, best);
  return best !== undefined;
}
