// A layout as plain data, which is easy to cut up, and the ways to and from it.
import {
  type Design,
  isOnBoard,
  neighbour,
  type Placement,
  type Point,
  SIDES,
  type Size,
} from "../../game/model.ts";
import { ORIENTATIONS } from "../../game/orientation.ts";
import type { OutlineLookup } from "../../game/primitives.ts";
import { wire } from "../../game/wiring.ts";
import { ONE, type SchematicElement } from "../../schematic/schematic.ts";
import { type Direction, EAST, hasLink, link, opposite, SOUTH } from "../direction.ts";
import { type Inventory, inventoryOf, isRouted, shapeOf, type Thing } from "./inventory.ts";
import type { Spot } from "../shape.ts";
import { Layout, NOBODY } from "./layout.ts";

/** Wire from a cell to the next one east or south. */
export interface Link extends Point {
  net: number;
  direction: Direction;
}

/** Things may overlap, and wire may be missing or lead nowhere. */
export interface Sketch extends Size {
  inventory: Inventory;
  spots: Spot[];
  links: Link[];
}

const ONWARD = [EAST, SOUTH];
/** In cells of distance, what it counts against a spot that the thing must turn there. */
const COST_OF_TURNING = 4;

export function sketchOf({ inventory, grid, wires, spots }: Layout): Sketch {
  const links = inventory.nets.flatMap((_, net) =>
    [...wires.cellsOf(net)].flatMap((cell) =>
      ONWARD.filter((direction) => hasLink(wires.sidesAt(net, cell), direction))
        .map((direction): Link => ({ net, direction, ...grid.pointOf(cell) }))
    )
  );
  return { inventory, width: grid.width, height: grid.height, spots: [...spots as Spot[]], links };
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
  const elements = placed.filter((one) => !isConstant(one)).map(
    ({ placement, terminals }): SchematicElement => {
      const nets = Object.fromEntries(terminals.map(({ pin, conductor }) => [pin.name, nameOf(conductor)]));
      const at = { ...placement, isFixed: false };
      // A relay that a constant holds closed is a delay.
      return placement.componentId === "relay-off" && nets.c === ONE
        ? { id: "relay-on", nets: { in: nets.in, out: nets.out }, at }
        : { id: placement.componentId, nets, at, isSymmetric: symmetric.has(placement) };
    },
  );
  const inventory = inventoryOf(
    { elements, pins: design.pins.map(({ name, dir, width }) => ({ name, dir, ...width ? { width } : {} })) },
    parts,
    design,
  );
  const links = segments.flatMap(({ x, y, sides, conductor }) => {
    const net = inventory.nets.findIndex(({ name }) => name === nameOf(conductor));
    if (!isRouted(net)) return [];
    return ONWARD.filter((direction) => sides.includes(SIDES[direction])).map((direction) => ({
      net,
      direction,
      x,
      y,
    }));
  });
  return {
    inventory,
    width: design.width,
    height: design.height,
    spots: inventory.things.map(({ start }) => start!),
    links,
  };
}

/** Takes out a column (`x`) or a row (`y`). What was on it is left on top of the next, and pins lose their slots. */
export function withoutLine(sketch: Sketch, axis: "x" | "y", line: number): Sketch {
  const side = axis === "x" ? "width" : "height";
  const size = { width: sketch.width, height: sketch.height, [side]: sketch[side] - 1 };
  const closedUp = <T extends Point>(at: T, toMiddle = 0): T =>
    at[axis] + toMiddle > line ? { ...at, [axis]: at[axis] - 1 } : at;
  const spots = sketch.spots.map((spot, thing) =>
    closedUp(spot, (shapeOf(sketch.inventory, thing, spot.pose)[side] - 1) / 2)
  );
  const links = sketch.links
    .filter((each) => each[axis] !== line)
    .map((each) => closedUp(each))
    .filter((each) => isOnBoard(size, each) && isOnBoard(size, neighbour(each, SIDES[each.direction])));
  return { ...sketch, ...size, spots, links };
}

/** Puts each thing as near to its spot as it can go, and routes what is missing. Undefined if they don't all fit. */
export function layoutOf(
  { inventory, width, height, spots, links }: Sketch,
  fine: number,
): Layout | undefined {
  const layout = new Layout(inventory, width, height, fine);
  if (!putAll(layout, spots)) return undefined;
  drawWithoutLoops(layout, links);
  ripUselessWire(layout);
  if (!layout.mend(Infinity)) return undefined;
  layout.keep();
  return layout;
}

/** The harder a thing is to move, the sooner it is put. */
function turnOf({ isFixed, isSmall }: Thing): number {
  if (isFixed) return 0;
  return isSmall ? 2 : 1;
}

function putAll(layout: Layout, spots: Spot[]): boolean {
  const { things } = layout.inventory, displaced: number[] = [];
  for (const thing of [...spots.keys()].sort((a, b) => turnOf(things[a]) - turnOf(things[b]))) {
    const { isFixed, isSmall } = things[thing];
    if (isFixed || layout.hasRoomFor(thing, spots[thing])) layout.put(thing, spots[thing]);
    else if (isSmall) displaced.push(thing);
    else if (!putNear(layout, thing, spots[thing])) return false;
  }
  return displaced.every((thing) => putNear(layout, thing, spots[thing]));
}

function drawWithoutLoops({ grid, wires }: Layout, links: Link[]): void {
  // Each cell of each net leads to another of the same piece, and so on to the one that stands for the piece.
  const leadsTo = new Map<number, number>();
  const pieceOf = (net: number, cell: number): number => {
    let at = net * grid.size + cell;
    while (leadsTo.has(at)) at = leadsTo.get(at)!;
    return at;
  };
  for (const { net, x, y, direction } of links) {
    const from = grid.cellAt(x, y), to = from + grid.step[direction];
    const fromPiece = pieceOf(net, from), toPiece = pieceOf(net, to);
    if (fromPiece === toPiece) continue;
    leadsTo.set(fromPiece, toPiece);
    wires.add(net, from, link(direction));
    wires.add(net, to, link(opposite(direction)));
  }
}

/** Wire that leads nowhere, or lies under a thing. */
function ripUselessWire(layout: Layout): void {
  const { grid, wires, inventory, occupant } = layout;
  for (const net of inventory.nets.keys()) {
    for (const cell of wires.cellsOf(net).slice()) if (!grid.isRing[cell]) wires.remove(net, cell, 0);
  }
  occupant.forEach((thing, cell) => {
    if (thing !== NOBODY) layout.rip(cell);
  });
}

function putNear(layout: Layout, thing: number, wanted: Spot): boolean {
  const { grid } = layout;
  let best: Spot | undefined, least = Infinity;
  for (let cell = 0; cell < grid.size; cell++) {
    const x = grid.x[cell], y = grid.y[cell], distance = Math.abs(x - wanted.x) + Math.abs(y - wanted.y);
    for (let turn = 0; turn < ORIENTATIONS.length && distance < least; turn++) {
      const spot = { x, y, pose: (wanted.pose + turn) % ORIENTATIONS.length };
      const cost = distance + (turn ? COST_OF_TURNING : 0);
      if (cost >= least || !layout.hasRoomFor(thing, spot)) continue;
      best = spot;
      least = cost;
    }
  }
  if (best) layout.put(thing, best);
  return best !== undefined;
}
