// What to tell a newcomer next on the first stage. It is read off the board, so it follows any order of work and
// survives a reload. Each step is tried on a copy before it is advised, and so from any board the steps lead to par.
import { area, cellOutside, type Design, parseCellKey } from "../../game/model.ts";
import type { EditContext } from "../edit.ts";
import { trim } from "../lines.ts";
import type { Tool } from "../tools/tool.ts";
import { canBeWired, linksOn, planWires, withoutWires } from "./links.ts";
import { gatheringStep, rearrangingStep } from "./placing.ts";
import { movesTowardsPar, roundaboutWires } from "./shrinking.ts";
import type { Step } from "./step.ts";

/** The steps that leave no trace on the board, in their order. */
export const ASIDES = ["flip", "par"] as const;

export interface Situation {
  design: Design;
  context: EditContext;
  tool: Tool;
  par: number;
  /** The first aside that the player hasn't been through. */
  aside?: typeof ASIDES[number];
  isRegistered: boolean;
}

export function stepFor({ design, context, tool, par, aside, isRegistered }: Situation): Step {
  if (design.pins.map(({ name }) => name).sort().join() !== "a,out") return { advice: "startAgain" };
  const gathering = gatheringStep(design, tool, context);
  if (gathering) return gathering;

  const wires = planWires(design, context), works = wires?.length === 0;
  if (works && area(design) <= par) return { advice: isRegistered ? "onward" : "register" };
  if (works && aside === "flip") {
    return { advice: aside, cells: [cellOutside(design, design.pins.find(({ name }) => name === "a")!)] };
  }
  if (works && aside) return { advice: aside };
  if (works && area(trim(design, context)) <= par) {
    return tool.kind === "lines" ? { advice: "trim" } : { advice: "squeeze", tool: "lines" };
  }

  const moves = movesTowardsPar(design), roundabout = moves.length ? [] : roundaboutWires(design);
  if (roundabout.length && !aside) return { advice: "longWire", tool: "erase", cells: roundabout };
  if (!works) return wires?.[0] ?? clearingStep(design, context);
  return moves.find(({ result }) => canBeWired(result, context))?.step ?? { advice: "startAgain" };
}

/** For a board that no further wires can complete: the least that has to go, or to move. */
function clearingStep(design: Design, context: EditContext): Step {
  if (!canBeWired(design, context)) return rearrangingStep(design, context);
  const { mixed, stray, made } = linksOn(design, context);
  if (mixed.length) return { advice: "wrongWire", tool: "erase", cells: mixed };
  const inTheWay = [stray, ...made].find((cells) => planWires(withoutWires(design, cells), context));
  return {
    advice: "wireInTheWay",
    tool: "erase",
    cells: inTheWay ?? Object.keys(design.cells).map(parseCellKey),
  };
}
