// Lays out a row of copies of a slice, and continues the connections of its first one or two along it.
import {
  type Cell,
  cellKey,
  cellRect,
  type Design,
  DIRECTION,
  isOnBoard,
  isVertical,
  overlaps,
  type Placement,
  type Point,
  type Rect,
  type Side,
} from "../../game/model.ts";
import { cellUnder, clamp } from "../../game/points.ts";
import { rectOf, Refusal } from "../edit.ts";
import { boundsOf, rectsOf, shifted } from "../fragment.ts";
import type { Gesture, Proposal, Scene } from "../tools/gesture.ts";
import { Connections, type Join, type Port } from "./connections.ts";
import { continuationOf } from "./continuation.ts";
import { proposeWiring } from "./lay.ts";
import { LANES, type Row } from "./rows.ts";

/** The most lines that are left between copies, for the wires of terminals that face each other. */
const WIDEST_GAP = 3;

interface Pattern {
  /** The parts of each slice that is on the board already, by their numbers, in matching order. */
  slices: number[][];
  /** The wire that is copied with the first slice. */
  cells: Design["cells"];
  bounds: Rect;
  step: Point;
}

const times = ({ x, y }: Point, n: number): Point => ({ x: x * n, y: y * n });
const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

function headingOf({ x, y }: Point): Side {
  if (Math.abs(y) >= Math.abs(x)) return y < 0 ? "n" : "s";
  return x < 0 ? "w" : "e";
}

const isLike = (a: Placement, b: Placement): boolean =>
  a.componentId === b.componentId && a.rotation === b.rotation && a.mirror === b.mirror;

/** The ways in which the selection is the first of two like slices, or both of them, the closest pair first. */
function pairsOfSlices(board: Connections, chosen: number[]): Pick<Pattern, "slices" | "step">[] {
  const { placements } = board, first = placements[chosen[0]];
  const byCell = new Map(placements.map((placement, i) => [cellKey(placement), i]));
  const steps = placements.filter((other) => other !== first && isLike(other, first))
    .map(({ x, y }) => ({ x: x - first.x, y: y - first.y }))
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  return steps.flatMap((step) => {
    const twinOf = (i: number): number | undefined => {
      const twin = byCell.get(cellKey({ x: placements[i].x + step.x, y: placements[i].y + step.y }));
      return twin !== undefined && isLike(placements[twin], placements[i]) ? twin : undefined;
    };
    const slice = chosen.filter((i) => !chosen.some((other) => twinOf(other) === i));
    const slices = [slice];
    while (slices.at(-1)!.every((i) => twinOf(i) !== undefined)) {
      slices.push(slices.at(-1)!.map((i) => twinOf(i)!));
    }
    const coversChosen = chosen.every((i) => slices.some((parts) => parts.includes(i)));
    return slices.length > 1 && coversChosen ? [{ slices, step }] : [];
  });
}

/** The selected wire that joins the slice's own parts and leads nowhere else. */
function ownWire(
  { design, wiring, ports }: Connections,
  slice: number[],
  selected: Set<string>,
): Design["cells"] {
  const foreign = new Set([
    ...ports.filter(({ owner }) => !slice.includes(owner)),
    ...wiring.segments.filter((segment) => !selected.has(cellKey(segment))),
  ].map(({ conductor }) => conductor));
  const own = new Set(ports.map(({ conductor }) => conductor).filter((conductor) => !foreign.has(conductor)));
  const keys = wiring.segments.filter(({ conductor }) => own.has(conductor)).map(cellKey);
  return Object.fromEntries(keys.map((key) => [key, design.cells[key]]));
}

/** The row goes on as its first two slices do. A lone slice goes the given way, or else along its shorter side. */
function patternOf(board: Connections, { selection, context }: Scene, heading?: Side): Pattern {
  const chosen = selection.placements.map((placement) => board.placements.indexOf(placement)).sort((a, b) =>
    a - b
  );
  const pair = pairsOfSlices(board, chosen).find(({ step }) => !heading || headingOf(step) === heading);
  const slices = pair?.slices ?? [chosen], cells = ownWire(board, slices[0], new Set(selection.cells));
  const placements = slices[0].map((i) => board.placements[i]);
  const bounds = boundsOf(rectsOf({ cells: Object.keys(cells), placements }, context));
  if (pair) return { ...pair, cells, bounds };

  const side = heading ?? (bounds.width < bounds.height ? "e" : "s");
  const leaves = ({ conductor }: Port): boolean =>
    board.on(conductor).length === 1 || board.on(conductor).some(({ owner }) => !chosen.includes(owner));
  const inGap = chosen.flatMap((owner) => board.portsOf(owner))
    .filter((port) => isVertical(port.end.side) === isVertical(side) && leaves(port));
  const pitch = (isVertical(side) ? bounds.height : bounds.width) + clamp(inGap.length, 1, WIDEST_GAP);
  return { slices, cells, bounds, step: times(DIRECTION[side], pitch) };
}

/**
 * The connections to go on with: those within and between the first two slices, and those to a split. One slice's wire to
 * anything else is left alone, as a carry in can't be told from a clock.
 */
function examplesIn(board: Connections, { slices }: Pattern): Join[] {
  const inFirstTwo = ({ owner }: Port): boolean => slices.slice(0, 2).flat().includes(owner);
  const isLeadingLane = (port: Port): boolean =>
    board.isLane(port) && (slices.length > 1 || port.name === "0");
  return slices[0].flatMap((owner) => board.portsOf(owner)).flatMap((port) =>
    board.on(port.conductor)
      .filter((other) => other !== port && (inFirstTwo(other) || isLeadingLane(other)))
      .map((other): Join => [port, other])
  );
}

/** A name belongs to one copy. */
function unnamed<Thing extends Cell | Placement>(thing: Thing): Thing {
  const copy = { ...thing };
  if ("label" in copy) delete copy.label;
  return copy;
}

/** `count` is the length of the whole row. */
function rowOf({ design, context }: Connections, pattern: Pattern, count: number): Proposal {
  const { slices, step } = pattern;
  const slice = {
    cells: Object.fromEntries(Object.entries(pattern.cells).map(([key, cell]) => [key, unnamed(cell)])),
    placements: slices[0].map((i) => unnamed(design.placements[i])),
  };
  const copies = Array.from(
    { length: count - slices.length },
    (_, i) => shifted(slice, times(step, slices.length + i)),
  );
  const added = copies.flatMap(({ placements }) => placements);
  const rects = added.map((placement) => rectOf(placement, context));
  const inTheWay = design.placements.map((placement) => rectOf(placement, context))
    .filter((rect) => rects.some((copy) => overlaps(copy, rect)));
  if (inTheWay.length) return { refusal: new Refusal("in-the-way", inTheWay) };

  const planned = new Connections(design, context, added);
  const rows = slices[0].map((_, part): Row => [
    ...slices.map((parts) => parts[part]),
    ...copies.map((_, copy) => design.placements.length + copy * slices[0].length + part),
  ]);
  const joins = examplesIn(planned, pattern).flatMap((example) =>
    continuationOf(planned, example, (owner) => rows.find((row) => row.includes(owner))).joins
  );
  const withWire = proposeWiring(planned, joins, Object.assign({}, ...copies.map(({ cells }) => cells)));
  // Where the slice's own wire doesn't fit between the copies, the router may find other ways.
  const proposal = withWire.refusal?.code === "in-the-way" ? proposeWiring(planned, joins) : withWire;
  if (proposal.refusal) return proposal;
  return { ...proposal, change: "placed", pattern: { kind: "row", count }, tool: { kind: "connect" } };
}

/** A row of eight, or one more than there are. A drag makes it go another way, or as far as the pointer. */
export function repeat(scene: Scene): Proposal {
  const board = new Connections(scene.design, scene.context), known = new Map<string, Proposal>();
  const propose = (pattern: Pattern, wanted: number): Proposal => {
    const count = Math.max(wanted, pattern.slices.length + 1), key = `${cellKey(pattern.step)} ${count}`;
    if (!known.has(key)) known.set(key, rowOf(board, pattern, count));
    return known.get(key)!;
  };
  const usual = patternOf(board, scene), { x, y, width, height } = usual.bounds;
  const adjust: Gesture = (point) => {
    if (overlaps(usual.bounds, cellRect(cellUnder(point)))) return propose(usual, LANES);
    const away = { x: point.x - x - width / 2, y: point.y - y - height / 2 };
    const pattern = patternOf(board, scene, headingOf({ x: away.x / width, y: away.y / height }));
    const { step } = pattern, steps = (away.x * step.x + away.y * step.y) / lengthOf(step) ** 2;
    // The view ends soon after the board does, so a drag over the edge asks for all eight.
    return propose(pattern, isOnBoard(scene.design, cellUnder(point)) ? Math.round(steps) + 1 : LANES);
  };
  return { ...propose(usual, LANES), adjust };
}
