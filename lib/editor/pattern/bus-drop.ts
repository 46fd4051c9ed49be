// A bus that is taken to one terminal of a row goes to them all, a lane each, through a split that is placed for it.
import {
  cellRect,
  type Design,
  isVertical,
  overlaps,
  padded,
  parseCellKey,
  type Placement,
  type Rect,
  type Side,
} from "../../game/model.ts";
import { ORIENTATIONS, orientSide } from "../../game/orientation.ts";
import { type EditContext, rectOf } from "../edit.ts";
import { boundsOf } from "../fragment.ts";
import type { Anchor } from "../route.ts";
import type { Proposal } from "../tools/gesture.ts";
import { Connections, type Join, type Port } from "./connections.ts";
import { suits } from "./continuation.ts";
import { proposeWiring } from "./lay.ts";
import { LANES, type Row, rowThrough } from "./rows.ts";

/** The lines between a split and what it faces: one for each lane that turns the same way, and one to spare. */
const FAN = LANES / 2 + 1;
/** How far from the middle of the row a split may stand, to keep clear of wires. */
const SHIFTS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];

/** What joining a bus and a single wire would do, if the single one leads to a row. */
export function busOntoRow(design: Design, ends: Anchor[], context: EditContext): Proposal | undefined {
  const board = new Connections(design, context), ports = ends.flatMap((end) => board.at(end));
  const bus = ports.find(({ width }) => width === LANES);
  if (!bus || !board.isWellFormed) return undefined;
  for (const port of ports.filter((port) => port.width === 1 && !board.isLane(port))) {
    const row = rowThrough(board, port.owner);
    if (!row || row.length > LANES) continue;
    return fanOut(board, bus, inLaneOrder(board, row).map((owner) => board.port(owner, port.name)));
  }
}

/** Lane 0 is where other lanes say it is, or else where a carry starts, or else at the end that was placed first. */
function inLaneOrder(board: Connections, row: Row): Row {
  const met = (port: Port): Port[] => board.on(port.conductor);
  const lanesAt = (owner: number): number[] =>
    board.portsOf(owner).flatMap(met).filter((port) => board.isLane(port)).map(({ name }) => Number(name));
  const feeds = (from: number, to: number): number =>
    board.portsOf(from).filter(({ gives }) => gives).flatMap(met).filter(({ owner }) => owner === to).length;
  const first = row[0], last = row.at(-1)!;
  const forwards = Number(lanesAt(first).includes(0)) - Number(lanesAt(last).includes(0)) ||
    feeds(first, row[1]) - feeds(row[1], first) || last - first;
  return forwards > 0 ? row : row.toReversed();
}

function fanOut(board: Connections, bus: Port, targets: Port[]): Proposal | undefined {
  const { design, context } = board;
  const own = board.on(bus.conductor).find((port) => board.isOnSplit(port));
  const planned = own ? board : new Connections(design, context, [splitFor(board, bus, targets)]);
  const split = own?.owner ?? design.placements.length;
  const lanes = planned.lanesOf(split);
  // Outputs that are taken to a bus are meant to drive it, whatever else does.
  const joins = targets.map((target, lane): Join => [lanes[lane], planned.again(target)])
    .filter((join) => suits(planned, join, targets[0].gives));
  if (!joins.length) return undefined;
  const proposal = proposeWiring(planned, [...joins, [planned.again(bus), planned.port(split, "bus")]]);
  return proposal.refusal ? proposal : { ...proposal, pattern: { kind: "split", count: joins.length } };
}

/** The side of the row that its terminals face, or if they face along it, the side that the bus comes from. */
function sideOfRow(ends: Rect, bus: Port, { end }: Port): Side {
  const runsDown = ends.height >= ends.width;
  if (isVertical(end.side) !== runsDown) return end.side;
  if (runsDown) return bus.end.x < end.x ? "w" : "e";
  return bus.end.y < end.y ? "n" : "s";
}

/** A split that faces the middle of the row from beyond all that is beside it. It may lie off the board. */
function splitFor({ design, context }: Connections, bus: Port, targets: Port[]): Placement {
  const ends = boundsOf(targets.map(({ end }) => cellRect(end))), side = sideOfRow(ends, bus, targets[0]);
  const [along, across, length, breadth] = isVertical(side)
    ? ["x", "y", "width", "height"] as const
    : ["y", "x", "height", "width"] as const;
  const ascends = targets[0].end[along] < targets.at(-1)!.end[along];
  const towardsLast: Side = along === "x" ? (ascends ? "e" : "w") : (ascends ? "s" : "n");
  // Upright, a split has its bus to the west and its last lane to the south.
  const orientation = ORIENTATIONS.find((pose) =>
    orientSide("w", pose) === side && orientSide("s", pose) === towardsLast
  )!;

  const band = { ...ends, [across]: 0, [breadth]: design[breadth] };
  const parts = design.placements.map((placement) => rectOf(placement, context));
  const beside = boundsOf(parts.filter((rect) => overlaps(rect, band)));
  const outwards = side === "w" || side === "n" ? -1 : 1;
  const edge = outwards < 0 ? beside[across] - 1 : beside[across] + beside[breadth];
  const middle = Math.max(0, ends[along] + Math.round((ends[length] - LANES) / 2));

  const taken = [...parts, ...Object.keys(design.cells).map((key) => cellRect(parseCellKey(key)))];
  for (let distance = FAN;; distance++) {
    for (const shift of SHIFTS.filter((shift) => middle + shift >= 0)) {
      const at = { x: 0, y: 0, [along]: middle + shift, [across]: edge + outwards * distance };
      const split = { componentId: "split", ...at, ...orientation };
      const room = padded(rectOf(split, context), 1);
      if (!taken.some((rect) => overlaps(rect, room))) return split;
    }
  }
}
