// Where the constant and the relay should go.
import { type Design, isOnBoard, type Orientation, type Placement, type Point } from "../../game/model.ts";
import { ORIENTATIONS, orientSide } from "../../game/orientation.ts";
import { type EditContext, placementAt } from "../edit.ts";
import type { Tool } from "../tools/tool.ts";
import { canBeWired, linksOn } from "./links.ts";
import type { Step } from "./step.ts";

/** A better place is looked for within this many cells. */
const NEAR = 2;

export const firstOf = (design: Design, id: "one" | "relay-on"): Placement | undefined =>
  design.placements.find(({ componentId }) => componentId === id);

export function withChanged(design: Design, part: Placement, change: Partial<Placement>): Design {
  return { ...design, placements: design.placements.map((it) => it === part ? { ...it, ...change } : it) };
}

/** The nearest first. */
function freeCellsNear(design: Design, centre: Point, context: EditContext): Point[] {
  const offsets = Array.from({ length: 2 * NEAR + 1 }, (_, i) => i - NEAR);
  const distance = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y);
  return offsets.flatMap((y) => offsets.map((x) => ({ x: centre.x + x, y: centre.y + y })))
    .filter((cell) => isOnBoard(design, cell) && !placementAt(design, cell, context))
    .sort((a, b) => distance(a) - distance(b));
}

/** Nothing, once the board has the two parts and no others. */
export function gatheringStep(design: Design, tool: Tool, context: EditContext): Step | undefined {
  const constant = firstOf(design, "one"), relay = firstOf(design, "relay-on");
  const extra = design.placements.filter((part) => part !== constant && part !== relay);
  if (extra.length) {
    const isWrongKind = !relay && extra.every(({ componentId }) => componentId === "relay-off");
    return { advice: isWrongKind ? "otherRelay" : "extraPart", tool: "erase", cells: extra };
  }
  if (constant && relay) return undefined;

  const { width, height } = design;
  const best = constant ? { x: Math.floor(width / 2), y: Math.floor(height / 2) } : { x: 0, y: height - 1 };
  const free = freeCellsNear(design, best, context);
  if (!free.length) return { advice: "startAgain" };
  const inHand = tool.kind === "place" ? tool.fragment.placements : [];
  const held = inHand.length === 1 ? inHand[0] : undefined;
  if (!constant) {
    return held?.componentId === "one"
      ? { advice: "placeConstant", cells: [free[0]] }
      : { advice: "takeConstant" };
  }
  if (held?.componentId !== "relay-on") return { advice: "takeRelay" };
  if (orientSide("e", held) !== "e") return { advice: "turnRelay" };
  const suits = (cell: Point): boolean =>
    canBeWired({ ...design, placements: [constant, { ...held, ...cell }] }, context);
  return { advice: "placeRelay", cells: [free.find(suits) ?? free[0]] };
}

/** The orientations of the relay in which the board can be wired. */
function waysToFace(design: Design, context: EditContext): Orientation[] {
  const relay = firstOf(design, "relay-on")!;
  return ORIENTATIONS.filter((way) => canBeWired(withChanged(design, relay, way), context));
}

/** For parts that can't be linked as they stand: the least that mends it. */
export function rearrangingStep(design: Design, context: EditContext): Step {
  const constant = firstOf(design, "one")!, relay = firstOf(design, "relay-on")!;
  const ways = waysToFace(design, context);
  const keepsArrow = ways.some((way) => orientSide("e", way) === orientSide("e", relay));
  if (keepsArrow) return { advice: "mirrorPlaced", tool: "select", cells: [relay] };
  if (ways.length) return { advice: "turnPlaced", tool: "select", cells: [relay] };

  const isWirable = (board: Design): boolean => waysToFace(board, context).length > 0;
  const isApart = (board: Design): boolean => linksOn({ ...board, cells: {} }, context).isClean;
  // Where no one move is enough, parting things that touch is a start.
  for (const isBetter of isApart(design) ? [isWirable] : [isWirable, isApart]) {
    for (const part of [constant, relay]) {
      const to = freeCellsNear(design, part, context).find((cell) =>
        isBetter(withChanged(design, part, cell))
      );
      if (to) return { advice: "makeRoom", tool: "select", path: [part, to] };
    }
  }
  return { advice: "startAgain" };
}
