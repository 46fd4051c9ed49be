// When something moves, its wires are taken up as far as the next junction and laid again.
import {
  cellKey,
  cellRect,
  contains,
  type Design,
  isVertical,
  OPPOSITE,
  parseCellKey,
  type Rect,
  terminalWidth,
  type Width,
} from "../game/model.ts";
import { terminals } from "../game/orientation.ts";
import { outlineOf } from "../game/primitives.ts";
import type { EditContext } from "./edit.ts";
import { rectsOf, type Selection } from "./fragment.ts";
import { type Anchor, findRoute } from "./route.ts";
import { makeWire, sidesOf, wireAlong } from "./stroke.ts";
import { type End, endKey, facing, Survey } from "./survey.ts";

export interface OutwardEnd extends End {
  /** Which terminal of which thing it is, wherever the selection goes. All ends of wire are alike. */
  role: string;
}

/** The terminals and wire ends by which a selection could meet the rest of the board. */
export function outwardEnds(design: Design, selection: Selection, context: EditContext): OutwardEnd[] {
  const cells = new Set(selection.cells), parts = rectsOf({ ...selection, cells: [] }, context);
  const ends = [
    ...selection.cells.flatMap((key) =>
      sidesOf(design.cells[key]).map((side) => ({ ...parseCellKey(key), side, role: "wire" }))
    ),
    ...selection.placements.flatMap((placement, i) => {
      const outline = outlineOf(placement.componentId, context.parts);
      return (outline ? terminals(placement, outline) : []).map(({ x, y, side, pin }) => (
        { x, y, side, role: placement.componentId === "one" ? "1" : `${i} ${pin.name}` }
      ));
    }),
  ];
  return ends.filter((end) =>
    !cells.has(cellKey(facing(end))) && !parts.some((rect) => contains(rect, facing(end)))
  );
}

export interface Lead {
  end: End;
  width: Width;
  /** Where it went: a terminal, a junction or a loose end, or another of the ends that are taken up. */
  anchor: Anchor;
  isLoop: boolean;
}

/** Takes up the wire that runs from each of some ends. */
export function takeUpLeads(
  design: Design,
  ends: End[],
  context: EditContext,
): { design: Design; leads: Lead[] } {
  const before = new Survey(design, context), cells = { ...design.cells };
  const own = new Set(ends.map(endKey)), done = new Set<string>();
  const leads = ends.flatMap((end): Lead[] => {
    if (done.has(endKey(end)) || !before.isConnected(end)) return [];
    const width = before.widthAt(end)!;
    for (let at = facing(end);;) {
      const wire = before.wireAt(at), isLoop = own.has(endKey(at));
      if (!wire || isLoop) {
        done.add(endKey(at));
        return [{ end, width, anchor: at, isLoop }];
      }
      const onward = wire.kind === "cross"
        ? [OPPOSITE[at.side]]
        : sidesOf(wire).filter((side) => side !== at.side);
      const goesOn = onward.length === 1 && before.isConnected({ ...at, side: onward[0] });
      const now = cells[cellKey(at)], isCrossing = wire.kind === "cross";
      const left = sidesOf(now).filter((side) =>
        isCrossing ? isVertical(side) !== isVertical(at.side) : !goesOn && side !== at.side
      );
      if (!goesOn && isCrossing) return [{ end, width, anchor: at, isLoop }];
      if (left.length || !goesOn) {
        cells[cellKey(at)] = makeWire(left, left.length ? terminalWidth(now, left[0])! : width);
      } else delete cells[cellKey(at)];
      if (!goesOn) return [{ end, width, anchor: { x: at.x, y: at.y }, isLoop }];
      at = facing({ ...at, side: onward[0] });
    }
  });
  return { design: { ...design, cells }, leads };
}

/** Lays leads again from where their ends have gone. `loose` marks those that can't be. */
export function layLeads(
  design: Design,
  leads: Lead[],
  whereIs: (end: End) => End | undefined,
  context: EditContext,
): { design: Design; loose: Rect[] } {
  const jobs = leads.map(({ end, width, anchor, isLoop }) => ({
    width,
    from: whereIs(end),
    to: isLoop ? whereIs(anchor as End) : anchor,
    was: end,
  }));
  const survey = new Survey(design, context);
  const distance = ({ from, to }: typeof jobs[number]): number =>
    from && to ? Math.abs(from.x - to.x) + Math.abs(from.y - to.y) : 0;
  const attempt = (order: typeof jobs) => {
    survey.cells = { ...design.cells };
    const failed: typeof jobs = [];
    for (const job of order) {
      const { from, to, width } = job;
      const fits = (anchor?: Anchor): boolean =>
        !!anchor &&
        (anchor.side ? survey.widthAt(anchor as End) === width : survey.wireAt(anchor)?.kind === "wire");
      const path = fits(from) && fits(to) && findRoute(survey, [from!], [to!]);
      if (path) Object.assign(survey.cells, Object.fromEntries(wireAlong(survey, path, width)));
      else failed.push(job);
    }
    return { cells: survey.cells, failed };
  };
  // One lead can wall another in, so those that fail go first in a second try.
  const first = attempt(jobs.sort((a, b) => distance(a) - distance(b)));
  const second = first.failed.length ? attempt([...new Set([...first.failed, ...jobs])]) : first;
  const { cells, failed } = second.failed.length < first.failed.length ? second : first;
  return {
    design: { ...design, cells },
    loose: failed.flatMap(({ from, to, was }) => [from ?? was, to ?? []].flat().map(cellRect)),
  };
}
