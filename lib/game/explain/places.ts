import type { Circuit, Instance } from "../circuit.ts";
import { nameOfPlaced } from "../labels.ts";
import { cellOutside, cellRect, contains, type Point, type Rect } from "../model.ts";

/** The way down into nested parts: a cell of each, on the board above it. It outlasts edits elsewhere. */
export type Trail = readonly Point[];

export interface Place {
  trail: Trail;
  rect: Rect;
}

/** A board somewhere inside a circuit. */
export interface Interior {
  circuit: Circuit;
  /** The parts that were opened on the way. */
  through: Instance[];
  /** The net of the whole circuit that one of this board's nets is part of. */
  outerNet(net: number): number;
}

/** Goes down as far as the trail still leads. */
export function interiorAt(circuit: Circuit, trail: Trail): Interior {
  const through: Instance[] = [];
  for (const cell of trail) {
    const instance = circuit.instances.find(({ rect }) => contains(rect, cell));
    if (!instance?.inside) break;
    through.push(instance);
    circuit = instance.inside.circuit;
  }
  return {
    circuit,
    through,
    outerNet: (net) => through.reduceRight((net, { inside }) => inside!.nets[net], net),
  };
}

/** A part's name, with a number if others on its board share it. They are counted row by row from the top left. */
export function distinctName({ instances }: Circuit, part: Instance): string {
  const name = nameOfPlaced(part);
  const namesakes = instances.filter((other) => other.inside && nameOfPlaced(other) === name)
    .sort((a, b) => a.rect.y - b.rect.y || a.rect.x - b.rect.x);
  return namesakes.length > 1 ? `${name} #${namesakes.indexOf(part) + 1}` : name;
}

/** The names of the parts that a trail leads through, the outermost first. */
export function namesAlong(circuit: Circuit, trail: Trail): string[] {
  const { through } = interiorAt(circuit, trail);
  return through.map((part, depth) => distinctName(through[depth - 1]?.inside?.circuit ?? circuit, part));
}

export function levelsWithin({ circuit, through, outerNet }: Interior, levels: Uint8Array): Uint8Array {
  return through.length ? new Uint8Array(circuit.netCount).map((_, net) => levels[outerNet(net)]) : levels;
}

export function placeOfRelay(circuit: Circuit, relay: number): Place {
  const trail: Point[] = [];
  for (;;) {
    // Things without relays share their `firstRelay` with what follows them, so the last match holds it.
    const { rect, inside, firstRelay } = circuit.instances.findLast((instance) =>
      instance.firstRelay <= relay
    )!;
    if (!inside) return { trail, rect };
    trail.push({ x: rect.x, y: rect.y });
    relay -= firstRelay;
    circuit = inside.circuit;
  }
}

/** One of the constants that drive a net. */
export function placeOfOne(circuit: Circuit, net: number): Place | undefined {
  for (const { placement, rect, terminals, inside } of circuit.instances) {
    if (placement.componentId === "one" && circuit.netsOf(terminals[0].conductor)[0] === net) {
      return { trail: [], rect };
    }
    const innerNet = inside?.circuit.ones.find((one) => inside.nets[one] === net);
    const inner = innerNet === undefined ? undefined : placeOfOne(inside!.circuit, innerNet);
    if (inner) return { trail: [{ x: rect.x, y: rect.y }, ...inner.trail], rect: inner.rect };
  }
}

export function placeOfPin({ design }: Circuit, name: string): Place {
  return { trail: [], rect: cellRect(cellOutside(design, design.pins.find((pin) => pin.name === name)!)) };
}

/** What to point at on one board for a place: the place itself, the part that holds it, or nothing. */
export function rectWithin({ circuit, through }: Interior, { trail, rect }: Place): Rect | undefined {
  if (!through.every((instance, depth) => trail[depth] && contains(instance.rect, trail[depth]))) {
    return undefined;
  }
  const next = trail[through.length];
  return next ? circuit.instances.find((instance) => contains(instance.rect, next))?.rect : rect;
}
