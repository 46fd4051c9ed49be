import {
  type Cell,
  cellKey,
  cellRect,
  type Design,
  isOnBoard,
  isVertical,
  neighbour,
  OPPOSITE,
  type Point,
  samePoint,
  type Side,
  SIDES,
  terminalWidth,
  type Width,
} from "../game/model.ts";
import { type Bench, placementAt, Refusal, wireAt, withCells } from "./edit.ts";
import { terminalAt } from "./terminals.ts";

/** A cell that a stroke passes through, with the sides that it comes and goes by. */
interface Visit {
  cell: Point;
  sides: Side[];
}

/** A stretch of a stroke with no part in it, and the widths of the terminals that it ends on. */
interface Stretch {
  visits: Visit[];
  ends: { cell: Point; width: Width }[];
}

export function makeWire(sides: readonly Side[], width: Width): Cell {
  const [n, e, s, w] = SIDES.map((side) => sides.includes(side));
  return { kind: "wire", n, e, s, w, ...width === 8 ? { bus: true } : {} };
}

export const sidesOf = (cell: Cell): Side[] => SIDES.filter((side) => terminalWidth(cell, side));
const isStraight = (sides: Side[]): boolean => sides.length === 2 && sides[0] === OPPOSITE[sides[1]];

/** A stroke that lies wholly along wire erases it. Any other draws. */
export function applyStroke(
  design: Design,
  path: readonly Point[],
  width: Width,
  bench: Bench,
): Design | Refusal {
  const stretches = stretchesOf(design, path, bench);
  const visits = stretches.flatMap((stretch) => stretch.visits);
  const isThere = ({ cell, sides }: Visit): boolean => {
    const wire = wireAt(design, cell);
    return wire !== undefined && sides.every((side) => terminalWidth(wire, side));
  };
  return visits.every(isThere) ? erase(design, visits) : draw(design, stretches, width);
}

function stretchesOf(design: Design, path: readonly Point[], bench: Bench): Stretch[] {
  const takesWire = path.map((cell) =>
    isOnBoard(design, cell) && (!!wireAt(design, cell) || !placementAt(design, cell, bench))
  );
  const stretches: Stretch[] = [];
  path.forEach((cell, i) => {
    if (!takesWire[i]) return;
    if (!takesWire[i - 1]) stretches.push({ visits: [], ends: [] });
    const { visits, ends } = stretches[stretches.length - 1];
    const sides = [i - 1, i + 1].flatMap((k) => {
      const side = path[k] && SIDES.find((side) => samePoint(neighbour(cell, side), path[k]));
      if (!side || takesWire[k]) return side ?? [];
      const width = terminalAt(design, path[k], OPPOSITE[side], bench);
      if (width) ends.push({ cell, width });
      // With no terminal to meet there is nothing to draw, though there may be a stub to erase.
      return width || terminalAt(design, cell, side, bench) ? side : [];
    });
    if (sides.length) visits.push({ cell, sides });
  });
  return stretches;
}

function erase(design: Design, visits: Visit[]): Design {
  const changes = new Map<string, Cell | undefined>();
  for (const { cell, sides } of visits) {
    const key = cellKey(cell);
    const wire = changes.has(key) ? changes.get(key) : design.cells[key];
    if (!wire) continue;
    const gone = wire.kind === "cross" ? sides.flatMap((side) => [side, OPPOSITE[side]]) : sides;
    const left = sidesOf(wire).filter((side) => !gone.includes(side));
    changes.set(key, left.length ? makeWire(left, terminalWidth(wire, left[0])!) : undefined);
  }
  return withCells(design, changes);
}

/** Whether a visit goes straight over a wire without joining it. */
function crosses(wire: Cell, sides: Side[]): boolean {
  const present = sidesOf(wire);
  return isStraight(sides) && isStraight(present) && isVertical(sides[0]) !== isVertical(present[0]);
}

function draw(design: Design, stretches: Stretch[], preferred: Width): Design | Refusal {
  const changes = new Map<string, Cell>();
  for (const { visits, ends } of stretches) {
    // A stretch takes the width of what it joins, whichever tool drew it.
    const joined = [
      ...ends,
      ...visits.flatMap(({ cell, sides }) => {
        const wire = wireAt(design, cell);
        if (!wire || crosses(wire, sides)) return [];
        return (wire.kind === "cross" ? sides : sidesOf(wire)).map((side) => ({
          cell,
          width: terminalWidth(wire, side)!,
        }));
      }),
    ];
    const width = joined[0]?.width ?? preferred;
    const misfit = joined.find((other) => other.width !== width);
    if (misfit) return new Refusal("bus-meets-single", [cellRect(joined[0].cell), cellRect(misfit.cell)]);
    for (const { cell, sides } of visits) {
      changes.set(cellKey(cell), drawnOver(changes.get(cellKey(cell)) ?? wireAt(design, cell), sides, width));
    }
  }
  return withCells(design, changes);
}

export function drawnOver(wire: Cell | undefined, sides: Side[], width: Width): Cell {
  if (!wire) return makeWire(sides, width);
  if (crosses(wire, sides)) {
    const isBus = (side: Side): boolean => (terminalWidth(wire, side) ?? width) === 8;
    return { kind: "cross", ...isBus("n") ? { busNS: true } : {}, ...isBus("e") ? { busEW: true } : {} };
  }
  const turns = sides.length === 2 && !isStraight(sides);
  if (wire.kind === "cross") return turns ? makeWire(SIDES, width) : wire;
  return sides.every((side) => wire[side]) ? wire : makeWire([...sidesOf(wire), ...sides], width);
}

/** Turns a crossing into a four-way joint, or back. Anything else is left as it is. */
export function toggleCrossing(design: Design, cell: Point): Design {
  const wire = wireAt(design, cell);
  const [width, ...others] = SIDES.map((side) => wire && terminalWidth(wire, side));
  if (!wire || !width || others.some((other) => other !== width)) return design;
  const toggled = wire.kind === "cross"
    ? makeWire(SIDES, width)
    : drawnOver(makeWire(["n", "s"], width), ["e", "w"], width);
  return withCells(design, new Map([[cellKey(cell), toggled]]));
}
