// For tests of anything that lays a board out again.
import { type Design, pinWidth } from "../game/model.ts";
import type { OutlineLookup } from "../game/primitives.ts";
import { wire } from "../game/wiring.ts";

/** Each group of terminals and pins that touch, such as `["3.out", "pin q"]`, where 3 is the index of a placement. */
export function connectionsOf(design: Design, parts: OutlineLookup): string[][] {
  const { placed, pins, conductorWidths } = wire(design, parts);
  const groups = conductorWidths.map((): string[] => []);
  placed.forEach(({ terminals }, i) => {
    for (const { pin, conductor } of terminals) groups[conductor].push(`${i}.${pin.name}`);
  });
  for (const { pin, conductor } of pins) groups[conductor].push(`pin ${pin.name}`);
  return groups.filter((group) => group.length).map((group) => group.sort()).sort();
}

/**
 * Whether `after` is well formed and has the same pins, the same placements in the same order, and the same
 * connections. `replacements` is by old part id; a placement may be of the old part or the new.
 */
export function sameCircuit(
  before: Design,
  after: Design,
  parts: OutlineLookup,
  replacements: ReadonlyMap<string, string> = new Map(),
): boolean {
  const spell = (design: Design): string =>
    JSON.stringify([
      design.pins.map((pin) => [pin.name, pin.dir, pinWidth(pin)]),
      connectionsOf(design, parts),
    ]);
  const hasSameParts = before.placements.length === after.placements.length &&
    before.placements.every(({ componentId: id }, i) =>
      [id, replacements.get(id)].includes(after.placements[i].componentId)
    );
  return hasSameParts && wire(after, parts).problems.length === 0 && spell(before) === spell(after);
}
