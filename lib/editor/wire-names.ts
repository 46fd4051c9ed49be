// A wire's name is on one cell. When an edit crosses, erases or reroutes that cell, the name moves along the wire.
import { labelOf, type WireLabel, wireLabels, withLabel } from "../game/labels.ts";
import { type Cell, cellKey, type Design, type Point } from "../game/model.ts";
import { type Segment, wire, type Wiring } from "../game/wiring.ts";
import { type CellChanges, type EditContext, withCells } from "./edit.ts";

/** The cells of a conductor that can bear a name, the nearest to a spot first. */
export function cellsNear(wiring: Wiring, conductor: number, spot: Point): Segment[] {
  const distance = ({ x, y }: Point): number => Math.abs(x - spot.x) + Math.abs(y - spot.y);
  return wiring.segments.filter((segment) => segment.conductor === conductor && !segment.crossing)
    .sort((a, b) => distance(a) - distance(b));
}

/** Puts each name that an edit dropped back on what is left of its wire, unless that has a name already. */
export function keepWireNames(previous: Design, next: Design, { parts }: EditContext): Design {
  const lost = lostNames(previous, next);
  if (!lost.size) return next;
  const before = { design: previous, wiring: wire(previous, parts) };
  const after = { design: next, wiring: wire(next, parts) };
  const named = new Set(wireLabels(next, after.wiring).map(({ at }) => at.conductor));
  const changes: CellChanges = new Map();
  for (const old of wireLabels(previous, before.wiring).filter(({ label }) => lost.has(label))) {
    const heir = heirOf(old, before, after);
    if (heir === undefined || named.has(heir)) continue;
    const key = cellKey(cellsNear(after.wiring, heir, old.at)[0]);
    changes.set(key, withLabel(next.cells[key], old.label));
    named.add(heir);
  }
  return withCells(next, changes);
}

/** The names that fewer cells bear than before. */
function lostNames(previous: Design, next: Design): Set<string> {
  const namesOn = ({ cells }: Design): string[] =>
    Object.values(cells).flatMap((cell) => labelOf(cell) ?? []);
  const were = previous.cells === next.cells ? [] : namesOn(previous);
  if (!were.length) return new Set();
  const surplus = new Map<string, number>();
  for (const name of were) surplus.set(name, (surplus.get(name) ?? 0) + 1);
  for (const name of namesOn(next)) surplus.set(name, (surplus.get(name) ?? 0) - 1);
  return new Set(were.filter((name) => surplus.get(name)! > 0));
}

interface Board {
  design: Design;
  wiring: Wiring;
}

/** The conductor that a named one has become: one with wire, that shares a cell, a terminal or a pin with it. */
function heirOf({ at }: WireLabel, before: Board, after: Board): number | undefined {
  // A cell that an edit leaves alone is the same object, even if a row has gone from above it.
  // Copies share their cells too, so one that is found twice tells nothing unless it hasn't moved.
  const wires = after.wiring.segments.filter((segment) => !segment.crossing);
  const cellOf = ({ design }: Board, point: Point): Cell => design.cells[cellKey(point)];
  const nowAt = new Map<Cell, Segment[]>(wires.map((segment) => [cellOf(after, segment), []]));
  for (const segment of wires) nowAt.get(cellOf(after, segment))!.push(segment);
  const hasShifted = before.design.width !== after.design.width ||
    before.design.height !== after.design.height;
  const byCell = cellsNear(before.wiring, at.conductor, at).flatMap((old) => {
    const found = nowAt.get(cellOf(before, old)) ?? [];
    return hasShifted && found.length === 1 ? found : found.filter((now) => cellKey(now) === cellKey(old));
  });
  const byTerminal = before.wiring.placed.flatMap(({ placement, terminals }) => {
    if (!terminals.some(({ conductor }) => conductor === at.conductor)) return [];
    const now = after.wiring.placed.find((placed) => placed.placement === placement);
    return now?.terminals.filter((_, i) => terminals[i].conductor === at.conductor) ?? [];
  });
  const byPin = after.wiring.pins.filter(({ pin }) =>
    before.wiring.pins.some((old) => old.pin.name === pin.name && old.conductor === at.conductor)
  );
  const redrawn = hasShifted ? [] : wires.filter((segment) => cellKey(segment) === cellKey(at));
  const withWire = new Set(wires.map(({ conductor }) => conductor));
  return [...byCell, ...byTerminal, ...byPin, ...redrawn].find(({ conductor }) => withWire.has(conductor))
    ?.conductor;
}
