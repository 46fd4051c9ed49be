import { cellRect, DIRECTION, type Point, samePoint, SIDES } from "../../game/model.ts";
import { cellUnder, placementAt, rectOf, Refusal } from "../edit.ts";
import { NOTHING } from "../fragment.ts";
import { type Anchor, findRoute, layRoute, widthOfAnchor } from "../route.ts";
import { type End, facing, Survey } from "../survey.ts";
import type { Gesture, Proposal, Scene } from "./gesture.ts";

/** The terminal nearest to a point on a part or a pin, or else the cell there. */
function anchorAt({ design, bench }: Scene, survey: Survey, point: Point): Anchor | undefined {
  const cell = cellUnder(point);
  if (survey.takesWire(cell)) return survey.wireAt(cell)?.kind === "cross" ? undefined : cell;
  const placement = placementAt(design, cell, bench),
    rect = placement ? rectOf(placement, bench) : cellRect(cell);
  const distance = ({ x, y, side }: End): number =>
    Math.hypot(x + 0.5 + DIRECTION[side].x / 2 - point.x, y + 0.5 + DIRECTION[side].y / 2 - point.y);
  const [end] = SIDES.flatMap((side) =>
    Array.from({ length: DIRECTION[side].x ? rect.height : rect.width }, (_, i): End => ({
      x: side === "e" ? rect.x + rect.width - 1 : side === "w" ? rect.x : rect.x + i,
      y: side === "s" ? rect.y + rect.height - 1 : side === "n" ? rect.y : rect.y + i,
      side,
    }))
  ).filter((end) => survey.widthAt(end)).sort((a, b) => distance(a) - distance(b));
  // A terminal can meet only one thing, so a further wire branches from the one that it has.
  let at = end;
  while (at && survey.isConnected(at) && survey.wireAt(facing(at))?.kind === "cross") {
    at = { ...facing(at), side: at.side };
  }
  return at && survey.isConnected(at) && survey.wireAt(facing(at))
    ? { x: facing(at).x, y: facing(at).y }
    : end;
}

/** Finds a way for one wire or bus, from where the press was to where the pointer is. */
export function connecting(scene: Scene, start: Point): Gesture {
  const { design } = scene, survey = new Survey(design, scene.bench);
  const from = anchorAt(scene, survey, start);
  return (point): Proposal => {
    survey.cells = design.cells;
    const to = anchorAt(scene, survey, point);
    if (!from || !to || (samePoint(from, to) && from.side === to.side)) return {};
    const ends = [from, to].map(cellRect),
      [width, other] = [from, to].map((anchor) => widthOfAnchor(survey, anchor));
    if (width && other && width !== other) return { refusal: new Refusal("bus-meets-single", ends) };
    const path = findRoute(survey, from, to);
    if (!path) return { refusal: new Refusal("no-route", ends) };
    survey.cells = { ...design.cells };
    layRoute(survey, path, width ?? other ?? 1);
    const isSame = Object.keys(survey.cells).every((key) => survey.cells[key] === design.cells[key]);
    return isSame ? {} : { design: { ...design, cells: survey.cells }, selection: NOTHING };
  };
}
