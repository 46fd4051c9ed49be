import { type Design, type Point, samePoint } from "../../game/model.ts";
import { type Bench, cellUnder, Refusal } from "../edit.ts";
import {
  boundsOf,
  type Fragment,
  fragmentOf,
  nudgedOnto,
  rectsOf,
  type Selection,
  stamp,
  without,
} from "../fragment.ts";
import type { Gesture, Proposal, Scene } from "./gesture.ts";

function putDown(design: Design, fragment: Fragment, corner: Point, bench: Bench): Proposal {
  const at = nudgedOnto(design, fragment, corner);
  const result = stamp(design, fragment, at, bench, true);
  return { carried: { fragment, at }, ...result instanceof Refusal ? { refusal: result } : result };
}

/** Holds something new by its middle. */
export function placing({ design, bench }: Scene, fragment: Fragment): Gesture {
  return ({ x, y }) =>
    putDown(design, fragment, {
      x: Math.round(x - fragment.width / 2),
      y: Math.round(y - fragment.height / 2),
    }, bench);
}

export function moving({ design, bench }: Scene, start: Point, selection: Selection): Gesture {
  const from = cellUnder(start), corner = boundsOf(rectsOf(selection, bench));
  const fragment = fragmentOf(design, selection, bench), rest = without(design, selection);
  return (point) => {
    const to = cellUnder(point);
    const at = nudgedOnto(design, fragment, { x: corner.x + to.x - from.x, y: corner.y + to.y - from.y });
    return samePoint(at, corner) || samePoint(to, from) ? { selection } : putDown(rest, fragment, at, bench);
  };
}
