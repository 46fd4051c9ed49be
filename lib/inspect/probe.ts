import type { Circuit } from "../game/circuit.ts";
import { distinctName, interiorAt, type Trail } from "../game/explain/places.ts";
import { wireLabels } from "../game/labels.ts";
import { cellOutside, type Design, DIRECTION, type Point, samePoint, type Side } from "../game/model.ts";
import { cellUnder } from "../game/points.ts";

/** A spot on a wire, terminal or pin. It names a place and not a net, as nets are numbered afresh at each edit. */
export interface Probe {
  trail: Trail;
  point: Point;
  /** Set once its wire has gone: the last board that had it. */
  lostFrom?: Design;
}

export function conductorAt({ design, wiring }: Circuit, point: Point): number | undefined {
  const cell = cellUnder(point);
  const towards = (side: Side): number =>
    (point.x - cell.x - 0.5) * DIRECTION[side].x + (point.y - cell.y - 0.5) * DIRECTION[side].y;
  const candidates = [
    ...wiring.segments.filter((segment) => samePoint(segment, cell))
      .map(({ conductor, sides }) => ({ conductor, nearness: Math.max(0, ...sides.map(towards)) })),
    ...wiring.placed.flatMap((placed) => placed.terminals).filter((terminal) => samePoint(terminal, cell))
      .map(({ conductor, side }) => ({ conductor, nearness: towards(side) }))
      .filter(({ nearness }) => nearness > 0.25),
    ...wiring.pins.filter(({ pin }) => samePoint(cellOutside(design, pin), cell))
      .map(({ conductor }) => ({ conductor, nearness: 0 })),
  ];
  return candidates.sort((a, b) => b.nearness - a.nearness)[0]?.conductor;
}

/** The nets of the whole circuit that a probe touches: one, eight, or none if its wire has gone. */
export function probedNets(circuit: Circuit, { trail, point, lostFrom }: Probe): Int32Array {
  const interior = interiorAt(circuit, trail);
  const conductor = !lostFrom && interior.through.length === trail.length
    ? conductorAt(interior.circuit, point)
    : undefined;
  return conductor === undefined
    ? new Int32Array()
    : interior.circuit.netsOf(conductor).map(interior.outerNet);
}

/**
 * What the player calls some nets: the name of their wire, or for one lane of a named bus, `name.3`. A name on the board
 * itself goes before one inside its parts.
 */
export function nameOfNets(circuit: Circuit, nets: ArrayLike<number>): string | undefined {
  const wanted = Array.from(nets);
  if (!wanted.length) return undefined;
  const named = wireLabels(circuit.design, circuit.wiring)
    .map(({ label, at }) => ({ label, lanes: circuit.netsOf(at.conductor) }));
  const whole = named.find(({ lanes }) => lanes.join() === wanted.join());
  if (whole) return whole.label;
  const bus = named.find(({ lanes }) => wanted.length === 1 && lanes.includes(wanted[0]));
  if (bus) return `${bus.label}.${bus.lanes.indexOf(wanted[0])}`;
  for (const instance of circuit.instances) {
    const inner = wanted.map((net) => instance.inside?.nets.indexOf(net) ?? -1);
    const name = inner.includes(-1) ? undefined : nameOfNets(instance.inside!.circuit, inner);
    if (name) return `${distinctName(circuit, instance)} › ${name}`;
  }
}

/** A probe's wire by name, as the board that the probe is on calls it if it can. */
export function nameOfProbe(circuit: Circuit, probe: Probe): string | undefined {
  if (probe.lostFrom) return undefined;
  const { circuit: board } = interiorAt(circuit, probe.trail), conductor = conductorAt(board, probe.point);
  const own = wireLabels(board.design, board.wiring).find(({ at }) => at.conductor === conductor);
  return own?.label ?? nameOfNets(circuit, probedNets(circuit, probe));
}
