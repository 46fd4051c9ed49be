import type { Circuit } from "../game/circuit.ts";
import { interiorAt, type Trail } from "../game/explain/places.ts";
import { cellOutside, DIRECTION, type Point, samePoint, type Side } from "../game/model.ts";
import { cellUnder } from "../game/points.ts";

/** A spot on a wire, terminal or pin. It names a place and not a net, as nets are numbered afresh at each edit. */
export interface Probe {
  trail: Trail;
  point: Point;
}

function conductorAt({ design, wiring }: Circuit, point: Point): number | undefined {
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
export function probedNets(circuit: Circuit, { trail, point }: Probe): Int32Array {
  const interior = interiorAt(circuit, trail);
  const conductor = interior.through.length === trail.length
    ? conductorAt(interior.circuit, point)
    : undefined;
  return conductor === undefined
    ? new Int32Array()
    : interior.circuit.netsOf(conductor).map(interior.outerNet);
}
