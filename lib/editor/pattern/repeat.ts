// Lays out a row of copies of a slice, and continues the connections of its first one or two along it.
import { withLabel } from "../../game/labels.ts";
import {
  cellKey,
  contains,
  type Design,
  DIRECTION,
  isOnBoard,
  isVertical,
  overlaps,
  type Point,
  type Rect,
  samePoint,
  type Side,
} from "../../game/model.ts";
import { cellUnder, clamp } from "../../game/points.ts";
import { rectOf, Refusal } from "../edit.ts";
import { boundsOf, rectsOf, shifted } from "../fragment.ts";
import { makeWire } from "../stroke.ts";
import type { Gesture, Proposal, Scene } from "../tools/gesture.ts";
import { Connections, type Join, type Port } from "./connections.ts";
import { continuationOf } from "./continuation.ts";
import { proposeWiring } from "./lay.ts";
import { isLike, LANES, type Row } from "./rows.ts";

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

const fromMiddle = ({ x, y, width, height }: Rect, to: Point): Point => ({
  x: to.x - x - width / 2,
  y: to.y - y - height / 2,
});

function headingOf({ x, y }: Point): Side {
  if (Math.abs(y) >= Math.abs(x)) return y < 0 ? "n" : "s";
  return x < 0 ? "w" : "e";
}

type Start = Pick<Pattern, "slices" | "step">;

/** The like slices that stand at equal steps with the selection, which may be one of them or several. */
function startsOfRows(board: Connections, chosen: number[]): Start[] {
  const { placements } = board, first = placements[chosen[0]];
  const byCell = new Map(placements.map((placement, i) => [cellKey(placement), i]));
  const twinOf = (i: number, step: Point): number | undefined => {
    const twin = byCell.get(cellKey({ x: placements[i].x + step.x, y: placements[i].y + step.y }));
    return twin !== undefined && isLike(placements[twin], placements[i]) ? twin : undefined;
  };
  const slicesBeyond = (slice: number[], step: Point): number[][] => {
    const next = slice.flatMap((i) => twinOf(i, step) ?? []);
    return next.length === slice.length ? [next, ...slicesBeyond(next, step)] : [];
  };
  const steps = placements.filter((other) => !samePoint(other, first) && isLike(other, first))
    .map(({ x, y }) => ({ x: x - first.x, y: y - first.y }))
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .flatMap((step) => [step, times(step, -1)]);
  return steps.flatMap((step) => {
    const slice = chosen.filter((i) => !chosen.some((other) => twinOf(other, step) === i));
    const slices = [...slicesBeyond(slice, times(step, -1)).reverse(), slice, ...slicesBeyond(slice, step)];
    const coversChosen = chosen.every((i) => slices.some((parts) => parts.includes(i)));
    const isMeant = slice.length < chosen.length || isNeighbourly(board, slice, step);
    return slices.length > 1 && coversChosen && isMeant ? [{ slices, step }] : [];
  });
}

/** A like slice that isn't selected counts only if it stands close by and in line. */
function isNeighbourly({ placements, context }: Connections, slice: number[], step: Point): boolean {
  const { width, height } = boundsOf(slice.map((i) => rectOf(placements[i], context)));
  const x = Math.abs(step.x), y = Math.abs(step.y);
  return (x < width && y <= 2 * height + WIDEST_GAP) || (y < height && x <= 2 * width + WIDEST_GAP);
}

/** The wire that joins the slice's own parts and no others, and selected wire that leads from them to nothing. */
function ownWire(board: Connections, slice: number[], selected: Set<string>): Design["cells"] {
  const { design, wiring: { segments } } = board;
  const unselected = new Set(
    segments.filter((at) => !selected.has(cellKey(at))).map(({ conductor }) => conductor),
  );
  const isOwn = (conductor: number): boolean => {
    const ports = board.on(conductor),
      isWanted = ports.length > 1 || (ports.length > 0 && !unselected.has(conductor));
    return isWanted && ports.every(({ owner }) => slice.includes(owner));
  };
  const cells: Design["cells"] = {};
  for (const segment of segments.filter(({ conductor }) => isOwn(conductor))) {
    const key = cellKey(segment), width = board.wiring.conductorWidths[segment.conductor];
    // A crossing is copied only if both of its wires are.
    cells[key] = segment.crossing && !cells[key] ? makeWire(segment.sides, width) : design.cells[key];
  }
  return cells;
}

/** The row goes on as its first two were placed. A lone slice goes the given way, or else along its shorter side. */
function patternOf(board: Connections, { selection, context }: Scene, heading?: Side): Pattern {
  const chosen = selection.placements.map((placement) => board.placements.indexOf(placement)).sort((a, b) =>
    a - b
  );
  const pair = startsOfRows(board, chosen).find(({ slices, step }) =>
    heading ? headingOf(step) === heading : slices[0][0] < slices[1][0]
  );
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

/** `count` is the length of the whole row. */
function rowOf({ design, context }: Connections, pattern: Pattern, count: number): Proposal {
  const { slices, step } = pattern;
  // A name belongs to one copy.
  const slice = {
    cells: Object.fromEntries(Object.entries(pattern.cells).map(([key, cell]) => [key, withLabel(cell, "")])),
    placements: slices[0].map((i) => withLabel(design.placements[i], "")),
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
  if (!board.isWellFormed) {
    return { refusal: new Refusal("malformed", board.wiring.problems.flatMap(({ at }) => at ?? [])) };
  }
  const propose = (pattern: Pattern, wanted: number): Proposal => {
    const count = Math.max(wanted, pattern.slices.length + 1), key = `${cellKey(pattern.step)} ${count}`;
    if (!known.has(key)) known.set(key, rowOf(board, pattern, count));
    return known.get(key)!;
  };
  const usual = patternOf(board, scene);
  const adjust: Gesture = (point) => {
    if (contains(usual.bounds, cellUnder(point))) return propose(usual, LANES);
    const { x, y } = fromMiddle(usual.bounds, point), { width, height } = usual.bounds;
    const pattern = patternOf(board, scene, headingOf({ x: x / width, y: y / height }));
    const { step } = pattern, away = fromMiddle(pattern.bounds, point);
    const steps = (away.x * step.x + away.y * step.y) / lengthOf(step) ** 2;
    // The view ends soon after the board does, so a drag over the edge asks for all eight.
    return propose(pattern, isOnBoard(scene.design, cellUnder(point)) ? Math.round(steps) + 1 : LANES);
  };
  return { ...propose(usual, LANES), adjust };
}
