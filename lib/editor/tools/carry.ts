import { type Point, samePoint } from "../../game/model.ts";
import { cellUnder } from "../../game/points.ts";
import { Refusal } from "../edit.ts";
import { boundsOf, fragmentOf, nudgedOnto, rectsOf, type Selection, stamp, without } from "../fragment.ts";
import { layLeads, outwardEnds, takeUpLeads } from "../leads.ts";
import type { End } from "../survey.ts";
import { byCell, type Gesture, type Scene } from "./gesture.ts";

export function moving(scene: Scene, start: Point, selection: Selection): Gesture {
  const { design, context } = scene, from = cellUnder(start), home = boundsOf(rectsOf(selection, context));
  const fragment = fragmentOf(design, selection, context);
  const { design: stripped, leads } = takeUpLeads(
    design,
    scene.wiresFollow ? outwardEnds(design, selection, context) : [],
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
    const carried = { fragment, at: corner }, stamped = stamp(rest, fragment, corner, context, true);
    if (stamped instanceof Refusal) return { carried, refusal: stamped };
    const whereIs = ({ x, y, side }: End): End => ({
      x: x + corner.x - home.x,
      y: y + corner.y - home.y,
      side,
    });
    const laid = leads.length
      ? layLeads(stamped.design, leads, whereIs, context)
      : { design: stamped.design, loose: [] };
    const loose = [...laid.loose, ...stamped.loose];
    return { change: "moved", carried, design: laid.design, selection: stamped.selection, loose };
  });
}
