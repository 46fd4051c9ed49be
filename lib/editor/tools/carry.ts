import { cellKey, contains, type Design, parseCellKey, type Point, samePoint } from "../../game/model.ts";
import { terminals } from "../../game/orientation.ts";
import { outlineOf } from "../../game/primitives.ts";
import { cellUnder } from "../../game/points.ts";
import { type EditContext, Refusal } from "../edit.ts";
import {
  boundsOf,
  type Fragment,
  fragmentOf,
  nudgedOnto,
  rectsOf,
  type Selection,
  stamp,
  type Stamped,
  without,
} from "../fragment.ts";
import { layLeads, takeUpLeads } from "../leads.ts";
import { sidesOf } from "../stroke.ts";
import { type End, facing } from "../survey.ts";
import { byCell, type Gesture, type Proposal, type Scene } from "./gesture.ts";

function putDown(design: Design, fragment: Fragment, at: Point, context: EditContext): Proposal & Partial<Stamped> {
  const result = stamp(design, fragment, at, context, true);
  return { carried: { fragment, at }, ...result instanceof Refusal ? { refusal: result } : result };
}

/** Holds something new by its middle. */
export function placing({ design, context }: Scene, fragment: Fragment): Gesture {
  return byCell(
    ({ x, y }) =>
      nudgedOnto(design, fragment, {
        x: Math.round(x - fragment.width / 2),
        y: Math.round(y - fragment.height / 2),
      }),
    (corner) => putDown(design, fragment, corner, context),
  );
}

/** The terminals and wire ends by which a selection could meet the rest of the board. */
function outwardEnds({ design, context }: Scene, selection: Selection): End[] {
  const cells = new Set(selection.cells),
    parts = rectsOf({ cells: [], placements: selection.placements }, context);
  const ends = [
    ...selection.cells.flatMap((key) =>
      sidesOf(design.cells[key]).map((side) => ({ ...parseCellKey(key), side }))
    ),
    ...selection.placements.flatMap((placement) =>
      terminals(
        placement,
        outlineOf(placement.componentId, context.parts) ?? { ...placement, width: 1, height: 1, pins: [] },
      )
    ),
  ];
  return ends.filter((end) =>
    !cells.has(cellKey(facing(end))) && !parts.some((rect) => contains(rect, facing(end)))
  );
}

export function moving(scene: Scene, start: Point, selection: Selection): Gesture {
  const { design, context } = scene, from = cellUnder(start), home = boundsOf(rectsOf(selection, context));
  const fragment = fragmentOf(design, selection, context);
  const { design: stripped, leads } = takeUpLeads(
    design,
    scene.wiresFollow ? outwardEnds(scene, selection) : [],
    context,
  );
  const rest = without(stripped, selection);
  const cornerFor = (point: Point): Point => {
    const to = cellUnder(point);
    return samePoint(to, from)
      ? home
      : nudgedOnto(design, fragment, { x: home.x + to.x - from.x, y: home.y + to.y - from.y });
  };
  return byCell(cornerFor, (corner) => {
    if (samePoint(corner, home)) return { selection };
    const proposal = putDown(rest, fragment, corner, context);
    const whereIs = ({ x, y, side }: End): End => ({
      x: x + corner.x - home.x,
      y: y + corner.y - home.y,
      side,
    });
    if (!proposal.design) return proposal;
    const laid = leads.length ? layLeads(proposal.design, leads, whereIs, context) : { loose: [] };
    return {
      ...proposal,
      ...laid,
      loose: [...laid.loose, ...rectsOf({ cells: proposal.covered!, placements: [] }, context)],
    };
  });
}

/** Once a finger drags, what it holds rides some cells above it, where it can be seen. */
export function lifted(gesture: Gesture, start: Point, by: number): Gesture {
  let isDragging = false;
  return (point) => {
    isDragging ||= Math.hypot(point.x - start.x, point.y - start.y) > by / 4;
    return gesture(isDragging ? { x: point.x, y: point.y - by } : start);
  };
}
