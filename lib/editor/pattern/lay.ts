// Puts planned parts on the board and has many wires laid at once. The board grows to hold the parts, wires that they
// would cover are laid again, and a part that would touch anything by accident is refused.
import { wireLabels, withLabel } from "../../game/labels.ts";
import {
  cellKey,
  cellRect,
  contains,
  type Design,
  fitsOnBoard,
  padded,
  type Rect,
} from "../../game/model.ts";
import { resize } from "../border.ts";
import { type CellChanges, type EditContext, rectOf, Refusal, withCells } from "../edit.ts";
import { boundsOf, NOTHING, rectsOf, shifted } from "../fragment.ts";
import { rewired } from "../make-way.ts";
import { makeWire } from "../stroke.ts";
import type { End } from "../survey.ts";
import type { Proposal } from "../tools/gesture.ts";
import { cellsNear } from "../wire-names.ts";
import { Connections, type Join, type Port } from "./connections.ts";

/** The cells that are left for wire between new parts and an edge that has to move. */
const MARGIN = 2;

type Addition = Pick<Design, "cells" | "placements">;

/** `plan` has the parts to add, and `cells` is wire that comes with them. */
export function proposeWiring(plan: Connections, joins: Join[], cells: Design["cells"] = {}): Proposal {
  const { design, context } = plan, nets = plan.netsWith(joins);
  const addition = { cells, placements: plan.placements.slice(design.placements.length) };
  const rects = rectsOf({ ...addition, cells: Object.keys(cells) }, context);
  const within = (margin: number): Proposal => {
    const own = { x: 0, y: 0, width: design.width, height: design.height };
    const frame = boundsOf([own, ...rects.map((rect) => padded(rect, margin))]);
    const grown = resize(design, frame, context);
    if (grown instanceof Refusal) return { refusal: grown };
    const next = withAddition(grown, shifted(addition, { x: -frame.x, y: -frame.y }), nets, context);
    if (next instanceof Refusal) {
      return {
        refusal: new Refusal(
          next.code,
          next.at.map((at) => ({ ...at, x: at.x + frame.x, y: at.y + frame.y })),
        ),
      };
    }
    const { width, height } = next, grows = width > design.width || height > design.height;
    return {
      change: "wired",
      design: next,
      selection: NOTHING,
      frame: grows ? { ...frame, width, height } : undefined,
    };
  };
  if (!rects.every((rect) => fitsOnBoard(design, rect))) return within(MARGIN);
  const asItIs = within(0);
  // At the edge, a new terminal may have met a pin.
  return asItIs.refusal?.code === "in-the-way" ? within(MARGIN) : asItIs;
}

function withAddition(
  design: Design,
  addition: Addition,
  nets: Port[][],
  context: EditContext,
): Design | Refusal {
  const before = new Connections(design, context);
  const rects = addition.placements.map((placement) => rectOf(placement, context));
  const covered = before.wiring.segments.filter((segment) =>
    addition.cells[cellKey(segment)] || rects.some((rect) => contains(rect, segment))
  );
  // Wire that doesn't join anything yet couldn't be laid again.
  const unfinished = covered.filter(({ conductor }) => before.on(conductor).length < 2);
  if (unfinished.length) return new Refusal("in-the-way", unfinished.map(cellRect));

  const takenUp = new Set(covered.map(({ conductor }) => conductor)),
    cleared = withoutWireOf(before, takenUp);
  const placed = new Connections({
    ...cleared,
    cells: { ...cleared.cells, ...addition.cells },
    placements: [...cleared.placements, ...addition.placements],
  }, context);
  const clashes = [...placed.wiring.problems.flatMap(({ at }) => at ?? []), ...strayContacts(placed, nets)];
  if (clashes.length) return new Refusal("in-the-way", clashes);

  const apart = nets.filter((net) => joinsFor(placed, net).length > 0);
  const joined = withNets(placed, apart) ?? withNetsInTurn(placed, apart);
  if (!joined) {
    return new Refusal(
      "no-route",
      apart.flatMap((net) => joinsFor(placed, net)).flat().map(cellRect),
    );
  }
  return withNamesKept(before, takenUp, joined);
}

/** The pairs of ends that would make a net whole. */
function joinsFor(board: Connections, net: Port[]): [End, End][] {
  const ports = net.map((port) => board.again(port));
  const [first, ...rest] = new Map(ports.map(({ conductor, end }) => [conductor, end])).values();
  return rest.map((end) => [first, end]);
}

function withNets(board: Connections, nets: Port[][]): Connections | undefined {
  if (!nets.length) return board;
  const { design, context } = board;
  const result = rewired(design, { joins: nets.flatMap((net) => joinsFor(board, net)) }, context);
  return result instanceof Refusal ? undefined : new Connections(result.design, context);
}

/** The router gives up after a fixed amount of work, which a crowded board may need for each net. */
function withNetsInTurn(board: Connections, nets: Port[][]): Connections | undefined {
  return nets.reduce<Connections | undefined>((sofar, net) => sofar && withNets(sofar, [net]), board);
}

function withoutWireOf({ design, wiring }: Connections, conductors: Set<number>): Design {
  const changes: CellChanges = new Map();
  for (const segment of wiring.segments) {
    if (conductors.has(segment.conductor)) changes.set(cellKey(segment), undefined);
  }
  // What crossed them goes straight on.
  for (const { sides, conductor, ...cell } of wiring.segments) {
    if (conductors.has(conductor) || !changes.has(cellKey(cell))) continue;
    changes.set(cellKey(cell), makeWire(sides, wiring.conductorWidths[conductor]));
  }
  return withCells(design, changes);
}

/** Where ports are joined that belong to different nets. */
function strayContacts(board: Connections, nets: Port[][]): Rect[] {
  const netOf = new Map(nets.flatMap((net) => net.map((port) => [board.again(port), net])));
  return board.ports.filter((port) =>
    board.on(port.conductor).some((other) => netOf.get(other) !== netOf.get(port))
  )
    .map(({ end }) => cellRect(end));
}

/** Gives wires that were laid again the names that they had. */
function withNamesKept(before: Connections, conductors: Set<number>, after: Connections): Design {
  const changes: CellChanges = new Map();
  for (const { label, at } of wireLabels(before.design, before.wiring)) {
    if (!conductors.has(at.conductor)) continue;
    const [spot] = cellsNear(after.wiring, after.again(before.on(at.conductor)[0]).conductor, at);
    if (spot) changes.set(cellKey(spot), withLabel(after.design.cells[cellKey(spot)], label));
  }
  return withCells(after.design, changes);
}
