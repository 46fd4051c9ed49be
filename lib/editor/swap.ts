// Puts another part in the place of some, with their wires laid again to its terminals of the same names.
import { cellRect, type Design, type Outline, pinWidth, type Placement, type Rect } from "../game/model.ts";
import { terminals } from "../game/orientation.ts";
import type { OutlineLookup } from "../game/primitives.ts";
import type { Rewired } from "../layout/rewire.ts";
import { changedCells, type EditContext, rectOf, Refusal } from "./edit.ts";
import type { Selection } from "./fragment.ts";
import { rewired } from "./make-way.ts";
import { Survey } from "./survey.ts";

export interface Swap extends Rewired {
  selection: Selection;
  /** Only where the parts' pins differ: terminals that went with a wire on them, and new ones that touch something. */
  loose: Rect[];
  /** Whether every new part has the size and terminals of the old one, so that nothing else changed. */
  dropsIn: boolean;
}

const hasPinLike = ({ pins }: Outline, pin: Outline["pins"][number]): boolean =>
  pins.some((other) => other.name === pin.name && pinWidth(other) === pinWidth(pin));

/** An outline with only the pins that another has too. */
const sharedWith = (other: Outline, { width, height, pins }: Outline): Outline => ({
  width,
  height,
  pins: pins.filter((pin) => hasPinLike(other, pin)),
});

export function swap(
  design: Design,
  placements: readonly Placement[],
  id: string,
  context: EditContext,
): Swap | Refusal {
  const outline = context.parts(id)!;
  const outlineOf = (placement: Placement): Outline => context.parts(placement.componentId)!;
  const chosen = new Set(placements);

  // The engine swaps like for like, so both parts go to it under made-up ids, with only the pins that they share.
  const standIns = new Map<string, Outline>(), replacements = new Map<Placement, string>();
  const disguised = design.placements.map((placement) => {
    if (!chosen.has(placement)) return placement;
    const [before, after] = ["before", "after"].map((when) => `\0${when} ${placement.componentId}`);
    standIns.set(before, sharedWith(outline, outlineOf(placement)));
    standIns.set(after, sharedWith(outlineOf(placement), outline));
    const standIn = { ...placement, componentId: before };
    replacements.set(standIn, after);
    return standIn;
  });
  const parts: OutlineLookup = (part) => standIns.get(part) ?? context.parts(part);
  const result = rewired({ ...design, placements: disguised }, { replacements }, { ...context, parts });
  if (result instanceof Refusal) return result;

  const pairs = design.placements.flatMap((old, i) =>
    chosen.has(old) ? { old, next: { ...result.design.placements[i], componentId: id } } : []
  );
  const successors = new Map(pairs.map(({ old, next }) => [old, next]));
  const swapped = {
    ...result.design,
    placements: result.design.placements.map((now, i) => successors.get(design.placements[i]) ?? now),
  };
  const [before, after] = [design, swapped].map((board) => new Survey(board, context));
  const loose = pairs.flatMap(({ old, next }) => [
    ...terminals(old, outlineOf(old)).filter((end) =>
      !hasPinLike(outline, end.pin) && before.isConnected(end)
    ),
    ...terminals(next, outline).filter((end) =>
      !hasPinLike(outlineOf(old), end.pin) && after.isConnected(end)
    ),
  ]).map(cellRect);
  const hasSameFootprint = ({ old, next }: typeof pairs[number]): boolean =>
    JSON.stringify(rectOf(old, context)) === JSON.stringify(rectOf(next, context));
  return {
    ...result,
    design: swapped,
    selection: { cells: [], placements: [...successors.values()] },
    loose,
    dropsIn: !result.grew && !loose.length && !changedCells(design, swapped).size &&
      pairs.every(hasSameFootprint),
  };
}
