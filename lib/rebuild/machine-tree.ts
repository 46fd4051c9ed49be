// What is inside a board, how often, and where its area goes.
import { area, type Part, type PartLookup } from "../game/model.ts";
import { innermostFirst, partsUsed } from "../game/nesting.ts";

export interface Branch {
  part: Part;
  /** How many are placed on the board above. */
  copies: number;
}

/** The parts placed directly on a board, those that take most of it first. */
export function branchesOf({ design }: Part, parts: PartLookup): Branch[] {
  const copies = new Map<string, number>();
  for (const { componentId: id } of design.placements) copies.set(id, (copies.get(id) ?? 0) + 1);
  return partsUsed(design).flatMap((id) => parts(id) ?? []).map((part) => ({
    part,
    copies: copies.get(part.id)!,
  }))
    .sort((a, b) => b.copies * area(b.part) - a.copies * area(a.part));
}

/** The cells of a board that no part on it covers: its own relays, splits, wire and gaps. */
export const ownCellsOf = (part: Part, parts: PartLookup): number =>
  branchesOf(part, parts).reduce((left, branch) => left - branch.copies * area(branch.part), area(part));

/** By stage: how many of its parts are inside a board, at any depth. */
export function copiesByStage(top: Part, parts: PartLookup): Map<string, number> {
  const copies = new Map([[top.id, 1]]), byStage = new Map<string, number>();
  const branches = (id: string): Branch[] => branchesOf(id === top.id ? top : parts(id)!, parts);
  for (const id of innermostFirst([top.id], (id) => branches(id).map(({ part }) => part.id)).reverse()) {
    for (const branch of branches(id)) {
      const more = branch.copies * (copies.get(id) ?? 0), { id: inner, stageId } = branch.part;
      copies.set(inner, (copies.get(inner) ?? 0) + more);
      byStage.set(stageId, (byStage.get(stageId) ?? 0) + more);
    }
  }
  return byStage;
}
