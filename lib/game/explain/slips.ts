import type { Circuit } from "../circuit.ts";
import {
  cellKey,
  cellOutside,
  neighbour,
  OPPOSITE,
  pinWidth,
  type Point,
  samePoint,
  type Side,
} from "../model.ts";
import { isRelay } from "../primitives.ts";
import { driverCounts } from "./drivers.ts";

/** Something that is allowed but probably not meant. */
export type Slip =
  & {
    at: Point;
    /** The nets that would be different if it were put right. */
    nets: number[];
  }
  & (
    | { code: "stops-short"; terminal: string; side: Side }
    | { code: "idle-input"; terminal: string; side: Side }
    | { code: "undriven-output"; pin: string }
    | { code: "backwards-relay" }
    /** `mayBeDelay`: the relay is default-on and no wire leads to its coil, which is how a delay is made. */
    | { code: "idle-coil"; mayBeDelay: boolean; passesConstant: boolean }
  );

const known = new WeakMap<Circuit, Slip[]>();

/** The slips on one board, taking its parts on trust. suspects.ts says which of them have to do with a failure. */
export function slipsOf(circuit: Circuit): Slip[] {
  const slips = known.get(circuit) ?? findSlips(circuit);
  known.set(circuit, slips);
  return slips;
}

function findSlips(circuit: Circuit): Slip[] {
  const drivers = driverCounts(circuit), missed = nearMisses(circuit);
  const undrivenIn = (conductor: number): number[] =>
    [...circuit.netsOf(conductor)].filter((net) => drivers[net] === 0);
  const outputs = circuit.wiring.pins.flatMap(({ pin, conductor }): Slip[] => {
    const nets = undrivenIn(conductor), at = cellOutside(circuit.design, pin);
    return pin.dir === "out" && nets.length ? [{ code: "undriven-output", pin: pin.name, at, nets }] : [];
  });
  const inputs = circuit.instances.flatMap(({ inside, terminals }) => inside ? terminals : [])
    .flatMap(({ x, y, side, pin, conductor }): Slip[] => {
      const nets = undrivenIn(conductor), at = { x, y };
      const isIdle = pin.dir === "in" && nets.length === pinWidth(pin) &&
        !missed.some((slip) => samePoint(slip.at, at));
      return isIdle ? [{ code: "idle-input", terminal: pin.name, side, at, nets }] : [];
    });
  // An input may be left open to read 0, so those come last.
  return [...missed, ...relaySlips(circuit, drivers), ...outputs, ...inputs];
}

function relaySlips({ instances, relays, wiring, ones }: Circuit, drivers: Int32Array): Slip[] {
  const constants = new Set(ones), wired = new Set(wiring.segments.map(({ conductor }) => conductor));
  const backwards: Slip[] = [], idle: Slip[] = [];
  for (const { placement, rect: at, terminals: [coilEnd], firstRelay: relay } of instances) {
    if (!isRelay(placement.componentId)) continue;
    const coil = relays.coil[relay], input = relays.in[relay], out = relays.out[relay];
    const passesConstant = constants.has(input), feedsConstant = constants.has(out) && !passesConstant;
    if (feedsConstant || drivers[input] === 0 && drivers[out] > 1) {
      backwards.push({ code: "backwards-relay", at, nets: [input] });
    } else if (drivers[coil] === 0 && drivers[input] > 0) {
      const mayBeDelay = relays.defaultOn[relay] === 1 && !wired.has(coilEnd.conductor);
      idle.push({ code: "idle-coil", at, nets: [coil], mayBeDelay, passesConstant });
    }
  }
  return [...backwards, ...idle];
}

/** Terminals that touch nothing, where a loose end of wire lies in the cell that they face or points into it. */
function nearMisses({ design, wiring, netsOf }: Circuit): Slip[] {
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
  const wiresEndingIn = (cell: Point): Point[] => {
    if (!(cellKey(cell) in design.cells)) {
      return sides.filter((side) => leadsNowhere(neighbour(cell, side), OPPOSITE[side]))
        .map((side) => neighbour(cell, side));
    }
    return sides.filter((side) => hasSide(cell, side) && !leadsNowhere(cell, side)).length === 1
      ? [cell]
      : [];
  };

  return lone.flatMap(({ x, y, side, pin, conductor }): Slip[] => {
    const near = wiresEndingIn(neighbour({ x, y }, side))
      .flatMap((cell) => wiring.segments.filter((segment) => samePoint(segment, cell)));
    const nets = [conductor, ...near.map((segment) => segment.conductor)].flatMap((
      each,
    ) => [...netsOf(each)]);
    return near.length ? [{ code: "stops-short", terminal: pin.name, side, at: { x, y }, nets }] : [];
  });
}
