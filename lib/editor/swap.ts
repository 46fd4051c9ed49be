import { cellRect, type Design, type Placement, type Rect, samePoint } from "../game/model.ts";
import { ORIENTATIONS, type Terminal, terminals } from "../game/orientation.ts";
import { type EditContext, rectOf, Refusal } from "./edit.ts";
import { nudgedOnto, type Selection, stamp, without } from "./fragment.ts";
import { layLeads, takeUpLeads } from "./leads.ts";
import { type End, endKey, Survey } from "./survey.ts";

/** Costs, in cells of wire, by which the ways that a new part can lie are ranked. */
const COST = { missingTerminal: 999, otherSide: 4, overhang: 100 };

export interface Swap {
  design: Design;
  selection: Selection;
  loose: Rect[];
  /** Whether every new part has the size and terminals of the old one, so that nothing else changed. */
  dropsIn: boolean;
}

/** Puts another part in the place of some placements, with their wires laid again to its terminals of the same names. */
export function swap(
  design: Design,
  placements: readonly Placement[],
  id: string,
  context: EditContext,
): Swap | Refusal {
  const outline = context.parts(id)!;
  const terminalsOf = (placement: Placement): Terminal[] =>
    terminals(placement, context.parts(placement.componentId) ?? { ...outline, pins: [] });
  const distance = (old: Placement, next: Placement): number => {
    const ends = terminalsOf(next);
    return terminalsOf(old).reduce((sum, was) => {
      const now = ends.find(({ pin }) => pin.name === was.pin.name);
      if (!now) return sum + COST.missingTerminal;
      return sum + Math.abs(now.x - was.x) + Math.abs(now.y - was.y) +
        (now.side === was.side ? 0 : COST.otherSide);
    }, 0);
  };
  // It may lie any way round in any corner of the old footprint. Those that leave the terminals nearest come first.
  const choicesFor = (old: Placement): Placement[] => {
    const was = rectOf(old, context);
    return [old, ...ORIENTATIONS].flatMap(({ rotation, mirror }) => {
      const turned = { ...old, componentId: id, rotation, mirror }, size = rectOf(turned, context);
      const spare = { x: was.width - size.width, y: was.height - size.height };
      const overhang = Math.max(0, -spare.x) + Math.max(0, -spare.y);
      const corners = [[0, 0], [spare.x, 0], [0, spare.y], [spare.x, spare.y]];
      const centred = [Math.floor(spare.x / 2), Math.floor(spare.y / 2)];
      return [...corners, centred].map(
        ([x, y]) => {
          const placement = { ...turned, ...nudgedOnto(design, size, { x: old.x + x, y: old.y + y }) };
          return { placement, cost: distance(old, placement) + COST.overhang * overhang };
        },
      );
    }).sort((a, b) => a.cost - b.cost).map(({ placement }) => placement);
  };
  const isDropIn = (old: Placement, next: Placement): boolean => {
    const [was, now] = [rectOf(old, context), rectOf(next, context)];
    return distance(old, next) === 0 && samePoint(was, now) && was.width === now.width &&
      was.height === now.height;
  };

  const swapped: Placement[] = [], loose: Rect[] = [];
  let dropsIn = true;
  for (const old of placements) {
    const choices = choicesFor(old), exact = choices.find((next) => isDropIn(old, next));
    dropsIn &&= exact !== undefined;
    const result = exact
      ? {
        design: { ...design, placements: design.placements.map((other) => other === old ? exact : other) },
        placement: exact,
        loose: [],
      }
      : rewired(design, old, choices, terminalsOf, context);
    if (result instanceof Refusal) return result;
    design = result.design;
    swapped.push(result.placement);
    loose.push(...result.loose);
  }
  return { design, selection: { cells: [], placements: swapped }, loose, dropsIn };
}

interface Swapped {
  design: Design;
  placement: Placement;
  loose: Rect[];
}

/** How many ways of lying are tried before the best is taken. */
const TRIES = 12;

function rewired(
  design: Design,
  old: Placement,
  choices: Placement[],
  terminalsOf: (placement: Placement) => Terminal[],
  context: EditContext,
): Swapped | Refusal {
  const ends = terminalsOf(old), { design: stripped, leads } = takeUpLeads(design, ends, context);
  const rest = without(stripped, { cells: [], placements: [old] });
  let best: Swapped | undefined, refusal: Refusal | undefined;
  for (const choice of choices.slice(0, TRIES)) {
    const { width, height } = rectOf(choice, context);
    const stamped = stamp(
      rest,
      { width, height, cells: {}, pins: [], placements: [{ ...choice, x: 0, y: 0 }] },
      choice,
      context,
      false,
    );
    if (stamped instanceof Refusal) {
      refusal ??= stamped;
      continue;
    }
    const [placement] = stamped.selection.placements, now = terminalsOf(placement);
    const whereIs = (end: End): End | undefined =>
      now.find(({ pin }) => pin.name === ends.find((was) => endKey(was) === endKey(end))?.pin.name);
    const laid = layLeads(stamped.design, leads, whereIs, context), survey = new Survey(laid.design, context);
    // A terminal that had no wire must not have come to touch something.
    const stray = now.filter((end) =>
      survey.isConnected(end) &&
      !leads.some((lead) => [lead.end, lead.anchor as End].some((was) => whereIs(was) === end))
    );
    const loose = [...laid.loose, ...stray.map(cellRect)];
    if (!best || loose.length < best.loose.length) best = { design: laid.design, placement, loose };
    if (!loose.length) break;
  }
  return best ?? refusal!;
}
