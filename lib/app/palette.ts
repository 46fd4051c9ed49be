// What the palette offers on one board, and in what order.
import { isFailure } from "../game/verify/report.ts";
import type { PartDetails } from "../save/stored.ts";
import type { App } from "./app.ts";

/** One stage's parts in the palette. */
export interface PaletteShelf {
  stageId: string;
  /** Whether this board is likely to want it. */
  isLikely: boolean;
  shown: PartDetails[];
  /** Variants, which are shown when asked for. */
  folded: PartDetails[];
}

export interface Wants {
  stageId: string;
  /** The stages whose parts our own solution uses, the most used first. */
  builtFrom: readonly string[];
  /** The ids of the parts on the board. */
  placed: readonly string[];
  /** Whether a part matches what was typed. */
  matches(part: PartDetails): boolean;
}

/** The workbench's parts aren't variants of one another, so more than one is shown: the latest. */
const HELPERS_SHOWN = 3;

/**
 * First the stages that this one is built from, then those with a part on the board, then the player's helpers, and then
 * the rest, going back from this stage. Each shows its smallest part that works, and any that are on the board.
 */
export function paletteOf({ parts, stages, verdicts }: App, wants: Wants): PaletteShelf[] {
  const isPlaced = ({ id }: PartDetails): boolean => wants.placed.includes(id);
  const works = ({ id }: PartDetails): boolean => {
    const verdict = verdicts.ofParts.value.get(id)?.verdict;
    return !verdicts.damaged.value.has(id) && !(verdict && isFailure(verdict));
  };
  const leadersOf = (stageId: string, smallestFirst: PartDetails[]): PartDetails[] =>
    stageId === stages.workbench.id
      ? smallestFirst.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt)).slice(0, HELPERS_SHOWN)
      : [smallestFirst.find(works) ?? smallestFirst[0]];

  const shelves = parts.shelves.value;
  const onBoard = shelves.filter((shelf) => shelf.parts.some(isPlaced)).map(({ stageId }) => stageId);
  const likely = [...wants.builtFrom, ...onBoard];
  const here = stages.toBuild(wants.stageId);
  const order = [
    ...new Set([
      ...likely,
      stages.workbench.id,
      ...nearestFirst(here ? stages.siblingsOf(here) : [], wants.stageId),
      ...shelves.map(({ stageId }) => stageId),
    ]),
  ];

  return order.flatMap((stageId) => {
    const found = parts.ofStage(stageId).filter(wants.matches);
    if (!found.length) return [];
    const shown = [...new Set([...leadersOf(stageId, found), ...found.filter(isPlaced)])];
    const folded = found.filter((part) => !shown.includes(part));
    return { stageId, isLikely: likely.includes(stageId), shown, folded };
  });
}

/** The stages before one, going back from it, and then that one and those after it. */
function nearestFirst(stages: readonly { id: string }[], from: string): string[] {
  const ids = stages.map(({ id }) => id), index = ids.indexOf(from);
  return [...ids.slice(0, index).reverse(), ...ids.slice(index)];
}
