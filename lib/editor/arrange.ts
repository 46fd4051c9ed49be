// Commands on what is selected.
import type { Orientation, Point } from "../game/model.ts";
import { orientDesign } from "../game/transform.ts";
import { Refusal } from "./edit.ts";
import { boundsOf, fragmentOf, nudgedOnto, rectsOf, stamp, type Stamped, without } from "./fragment.ts";
import type { Scene } from "./tools/gesture.ts";

/** Turns or mirrors the selection about its middle. */
export function orientSelection(
  { design, selection, bench }: Scene,
  orientation: Orientation,
): Stamped | Refusal {
  const { x, y, width, height } = boundsOf(rectsOf(selection, bench));
  const fragment = orientDesign(fragmentOf(design, selection, bench), orientation, bench.parts);
  const centred = {
    x: x + Math.trunc((width - fragment.width) / 2),
    y: y + Math.trunc((height - fragment.height) / 2),
  };
  return stamp(without(design, selection), fragment, nudgedOnto(design, fragment, centred), bench, false);
}

/**
 * Puts a copy of the selection beside it, where that covers nothing. If the selection is itself a copy of
 * something at `source`, the same step is taken again, so that a slice repeats evenly.
 */
export function duplicate({ design, selection, bench }: Scene, source?: Point): Stamped | undefined {
  const { x, y, width, height } = boundsOf(rectsOf(selection, bench)),
    fragment = fragmentOf(design, selection, bench);
  const beside = [{ x, y: y + height }, { x: x + width, y }];
  const spots = source
    ? [{ x: 2 * x - source.x, y: 2 * y - source.y }]
    : width >= height
    ? beside
    : beside.reverse();
  for (const spot of spots) {
    const stamped = stamp(design, fragment, spot, bench, false);
    if (!(stamped instanceof Refusal)) return stamped;
  }
}
