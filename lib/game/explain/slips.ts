import type { Circuit } from "../circuit.ts";
import { cellKey, cellOutside, neighbour, OPPOSITE, type Point, samePoint, type Side } from "../model.ts";
import { isRelay } from "../primitives.ts";
import { driverCounts } from "./drivers.ts";

/** Something that is allowed but probably not meant. */
export type Slip =
  & { at: Point }
  & (
    | { code: "stops-short"; terminal: string; side: Side }
    | { code: "idle-input"; terminal: string; side: Side }
    | { code: "undriven-output"; pin: string }
    | { code: "backwards-relay" | "idle-coil" }
  );

export function slipsOf(circuit: Circuit): Slip[] {
  const { design, wiring, relays } = circuit;
  const drivers = driverCounts(circuit);
  const backwards = circuit.instances.filter(({ placement, firstRelay: relay }) =>
    isRelay(placement.componentId) && drivers[relays.in[relay]] === 0 && drivers[relays.out[relay]] > 1
  );
  // Golfers use a default-on relay with no coil as a delay, but only a failing board is searched for slips.
  const idle = circuit.instances.filter(({ placement, firstRelay: relay }) =>
    isRelay(placement.componentId) && drivers[relays.coil[relay]] === 0 && drivers[relays.in[relay]] > 0
  );
  const undriven = wiring.pins.filter(({ pin, conductor }) =>
    pin.dir === "out" && circuit.netsOf(conductor).some((net) => drivers[net] === 0)
  );
  const missed = nearMisses(circuit);
  // An input may be left open to read 0, so these come last.
  const open = circuit.instances.flatMap(({ inside, terminals }) => inside ? terminals : []).filter((end) =>
    end.pin.dir === "in" && circuit.netsOf(end.conductor).every((net) => drivers[net] === 0) &&
    !missed.some(({ at }) => samePoint(at, end))
  );
  return [
    ...missed,
    ...backwards.map(({ rect }): Slip => ({ code: "backwards-relay", at: rect })),
    ...idle.map(({ rect }): Slip => ({ code: "idle-coil", at: rect })),
    ...undriven.map(({ pin }): Slip => ({
      code: "undriven-output",
      pin: pin.name,
      at: cellOutside(design, pin),
    })),
    ...open.map(({ x, y, side, pin }): Slip => ({
      code: "idle-input",
      terminal: pin.name,
      side,
      at: { x, y },
    })),
  ];
}

/** Terminals that touch nothing, where a loose end of wire lies in the cell that they face or points into it. */
function nearMisses({ design, wiring }: Circuit): Slip[] {
  const touching = new Int32Array(wiring.conductorWidths.length);
  const ends = [
    ...wiring.pins.map(({ pin, conductor }) => ({
      ...cellOutside(design, pin),
      side: OPPOSITE[pin.side],
      pin,
      conductor,
    })),
    // A constant or a split is meant to have terminals to spare.
    ...wiring.placed.flatMap((placed) =>
      ["one", "split"].includes(placed.placement.componentId) ? [] : placed.terminals
    ),
  ];
  const all = [...wiring.segments, ...wiring.pins, ...wiring.placed.flatMap((placed) => placed.terminals)];
  for (const { conductor } of all) touching[conductor]++;
  const lone = ends.filter((end) => touching[end.conductor] === 1);
  if (!lone.length) return [];

  const edge = (cell: Point, side: Side): string => cellKey(cell) + side;
  const terminals = new Set(
    [...ends, ...wiring.placed.flatMap((placed) => placed.terminals)].map((end) => edge(end, end.side)),
  );
  const hasSide = (cell: Point, side: Side): boolean => {
    const wire = design.cells[cellKey(cell)];
    return wire ? wire.kind === "cross" || wire[side] : terminals.has(edge(cell, side));
  };
  const leadsNowhere = (cell: Point, side: Side): boolean =>
    cellKey(cell) in design.cells && hasSide(cell, side) && !hasSide(neighbour(cell, side), OPPOSITE[side]);
  const sides = Object.values(OPPOSITE);
  const endsIn = (cell: Point): boolean =>
    cellKey(cell) in design.cells
      ? sides.filter((side) => hasSide(cell, side) && !leadsNowhere(cell, side)).length === 1
      : sides.some((side) => leadsNowhere(neighbour(cell, side), OPPOSITE[side]));

  return lone.filter((end) => endsIn(neighbour(end, end.side)))
    .map((end) => ({
      code: "stops-short",
      terminal: end.pin.name,
      side: end.side,
      at: { x: end.x, y: end.y },
    }));
}
