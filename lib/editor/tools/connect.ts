import { cellRect, contains, DIRECTION, type Point, samePoint } from "../../game/model.ts";
import { cellUnder, placementAt, rectOf, Refusal } from "../edit.ts";
import { NOTHING } from "../fragment.ts";
import { type Anchor, findRoute, wholeWire, widthOfAnchor, wireBeyond } from "../route.ts";
import { wireAlong } from "../stroke.ts";
import { type End, Survey } from "../survey.ts";
import type { Gesture, Proposal, Scene } from "./gesture.ts";

/** The wire at a point, or the nearest terminal of the part there or within reach, or else the empty cell. */
function anchorAt({ design, bench }: Scene, survey: Survey, point: Point, reach: number): Anchor | undefined {
  const cell = cellUnder(point), wire = survey.wireAt(cell);
  if (wire) return wire.kind === "cross" ? undefined : cell;
  const placement = placementAt(design, cell, bench), rect = placement && rectOf(placement, bench);
  const distance = ({ x, y, side }: End): number =>
    Math.hypot(x + 0.5 + DIRECTION[side].x / 2 - point.x, y + 0.5 + DIRECTION[side].y / 2 - point.y);
  const own = survey.terminals.filter((end) => contains(rect ?? cellRect(cell), end));
  const [end] = (own.length || rect ? own : survey.terminals.filter((end) => distance(end) <= reach))
    .sort((a, b) => distance(a) - distance(b));
  // A terminal can meet only one thing, so a further wire branches from the one that it has.
  return end ? wireBeyond(survey, end) ?? end : survey.takesWire(cell) ? cell : undefined;
}

/** Finds a way for one wire or bus, from where the press was to where the pointer is. */
export function connecting(scene: Scene, start: Point, reach: number): Gesture {
  const survey = new Survey(scene.design, scene.bench);
  const from = anchorAt(scene, survey, start, reach);
  return (point): Proposal => {
    const to = anchorAt(scene, survey, point, reach);
    if (!from || !to || (samePoint(from, to) && from.side === to.side)) return {};
    const ends = [from, to].map(cellRect),
      [width, other] = [from, to].map((anchor) => widthOfAnchor(survey, anchor));
    if (width && other && width !== other) return { refusal: new Refusal("bus-meets-single", ends) };
    const [starts, goals] = [from, to].map((anchor) => wholeWire(survey, anchor));
    if (!from.side && starts.some((cell) => samePoint(cell, to))) return {};
    const path = findRoute(survey, starts, goals);
    if (!path) return { refusal: new Refusal("no-route", ends) };
    return { cells: wireAlong(survey, path, width ?? other ?? 1), selection: NOTHING };
  };
}
