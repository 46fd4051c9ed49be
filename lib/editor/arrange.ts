// Commands on what is selected.
import { area, cellRect, type Orientation, type Point } from "../game/model.ts";
import { isRelay } from "../game/primitives.ts";
import { orientDesign } from "../game/transform.ts";
import { type EditContext, Refusal } from "./edit.ts";
import {
  boundsOf,
  type Fragment,
  fragmentOf,
  nudgedOnto,
  rectsOf,
  stamp,
  type Stamped,
  without,
} from "./fragment.ts";
import { type OutwardEnd, outwardEnds } from "./leads.ts";
import { endKey, facing, Survey } from "./survey.ts";
import type { Scene } from "./tools/gesture.ts";

const TOP_TO_BOTTOM: Orientation = { rotation: 2, mirror: true };

/** A lone relay is mirrored about its own arrow, which moves its coil and keeps its direction. */
export function orientFragment(
  fragment: Fragment,
  orientation: Orientation,
  { parts }: EditContext,
): Fragment {
  const [first] = fragment.placements;
  const isLevelRelay = area(fragment) === 1 && first && isRelay(first.componentId) &&
    first.rotation % 2 === 0;
  return orientDesign(fragment, orientation.mirror && isLevelRelay ? TOP_TO_BOTTOM : orientation, parts);
}

/** Turns or mirrors the selection about its middle. Wires stay, so what it was joined to and no longer is, is marked. */
export function orientSelection(
  { design, selection, context }: Scene,
  orientation: Orientation,
): Stamped | Refusal {
  const { x, y, width, height } = boundsOf(rectsOf(selection, context));
  const fragment = orientFragment(fragmentOf(design, selection, context), orientation, context);
  const centred = {
    x: x + Math.trunc((width - fragment.width) / 2),
    y: y + Math.trunc((height - fragment.height) / 2),
  };
  const turned = stamp(
    without(design, selection),
    fragment,
    nudgedOnto(design, fragment, centred),
    context,
    false,
  );
  if (turned instanceof Refusal) return turned;
  const survey = new Survey(design, context);
  const spelt = (end: OutwardEnd): string => `${endKey(end)} ${end.role}`;
  const kept = new Set(outwardEnds(turned.design, turned.selection, context).map(spelt));
  const cut = outwardEnds(design, selection, context).filter((end) =>
    survey.isConnected(end) && !kept.has(spelt(end))
  );
  return { ...turned, loose: cut.map((end) => cellRect(facing(end))) };
}

/**
 * Puts a copy of the selection beside it, where that covers nothing. If the selection is itself a copy of
 * something at `source`, the same step is taken again, so that a slice repeats evenly.
 */
export function duplicate({ design, selection, context }: Scene, source?: Point): Stamped | undefined {
  const { x, y, width, height } = boundsOf(rectsOf(selection, context)),
    fragment = fragmentOf(design, selection, context);
  const beside = [{ x, y: y + height }, { x: x + width, y }];
  // A slice is repeated along its shorter side first.
  if (width < height) beside.reverse();
  const spots = source ? [{ x: 2 * x - source.x, y: 2 * y - source.y }] : beside;
  for (const spot of spots) {
    const stamped = stamp(design, fragment, spot, context, false);
    if (!(stamped instanceof Refusal)) return stamped;
  }
}
