import type { Design, Part, PartLookup } from "./model.ts";
import { isPrimitive } from "./primitives.ts";

/** The ids of the parts placed directly on a board, each once. */
export function partsUsed(design: Pick<Design, "placements">): string[] {
  return [...new Set(design.placements.map((placement) => placement.componentId))]
    .filter((id) => !isPrimitive(id));
}

/**
 * The given ids and all that they use, each after what it uses unless that leads back to it.
 * It keeps its own stack because a file can nest parts deeper than the call stack goes.
 */
export function innermostFirst(ids: readonly string[], uses: (id: string) => readonly string[]): string[] {
  const order: string[] = [];
  const seen = new Set<string>();
  const stack = ids.map((id) => ({ id, opened: false })).reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.opened) order.push(top.id);
    else if (!seen.has(top.id)) {
      seen.add(top.id);
      stack.push({ id: top.id, opened: true });
      for (const id of uses(top.id)) stack.push({ id, opened: false });
    }
  }
  return order;
}

/** Every part inside a board, at any depth, that can be found. */
export function partsInside(design: Design, parts: PartLookup): Part[] {
  const uses = (id: string): string[] => partsUsed(parts(id)?.design ?? { placements: [] });
  return innermostFirst(partsUsed(design), uses).flatMap((id) => parts(id) ?? []);
}

/** The same board, with the parts on it under other ids. */
export function relinked(design: Design, ids: ReadonlyMap<string, string>): Design {
  const placements = design.placements.map((placement) => {
    const id = placement.componentId;
    return isPrimitive(id) ? placement : { ...placement, componentId: ids.get(id) ?? id };
  });
  return { ...design, placements };
}
