// The two things that the placer and router does: a board from a schematic, and smaller boards from a board.
import type { Design, Size } from "../../lib/game/model.ts";
import type { OutlineLookup } from "../../lib/game/primitives.ts";
import type { Random } from "../../lib/game/random.ts";
import { anneal, FINE } from "./anneal.ts";
import { designOf } from "./design.ts";
import { type Draft, draftOf, draftOfDesign, layoutOf, withoutLine } from "./draft.ts";
import type { Layout } from "./layout.ts";
import { problemOf } from "./problem.ts";
import { roughPlacement } from "./rough.ts";
import type { Schematic } from "./schematic.ts";

export interface Effort {
  random: Random;
  sweeps: number;
}

const ROUGH_SWEEPS = 10_000;
/** Relays move about freely at the first temperature, keep their neighbours at the second, and freeze at the last. */
const MELTED = 28, SOFT = 18, FROZEN = 9;
/** Each failure to lose a line doubles the sweeps of the next try, so a shrink starts with this share of them. */
const FIRST_SHARE = 1 / 16;

export function layOut(
  schematic: Schematic,
  size: Size,
  parts: OutlineLookup,
  { random, sweeps }: Effort,
): Design {
  const problem = problemOf(schematic, parts, size), isPlaced = problem.things.every((thing) => thing.start);
  const spots = roughPlacement(problem, size.width, size.height, random, isPlaced ? 0 : ROUGH_SWEEPS);
  const layout = layoutOf({ problem, ...size, spots, links: [] }, FINE);
  if (!layout) throw new Error("A fixed terminal faces the border with no pin there.");
  if (anneal(layout, random, { sweeps, hot: isPlaced ? SOFT : MELTED, cold: FROZEN })) {
    return designOf(layout);
  }
  const { grid } = layout, clashing = [...grid.x.keys()].filter((cell) => grid.clashesIn(cell));
  throw new Error(
    `Wires still clash at ${clashing.map((cell) => `${grid.x[cell]},${grid.y[cell]}`).join(" ")}.`,
  );
}

/** Yields ever smaller boards with the same circuit, until neither a row nor a column can be spared. */
export function* shrink(design: Design, parts: OutlineLookup, { random, sweeps }: Effort): Generator<Design> {
  let draft = draftOfDesign(design, parts);
  for (let share = FIRST_SHARE; share <= 1;) {
    const hot = share < 1 / 4 ? SOFT : MELTED, schedule = { sweeps: sweeps * share, hot, cold: FROZEN };
    const smaller = [narrowed(draft, "x"), narrowed(draft, "y")].filter((layout) => layout !== undefined)
      .sort((a, b) => a.grid.clashes - b.grid.clashes).find((layout) => anneal(layout, random, schedule));
    if (smaller) {
      draft = draftOf(smaller);
      yield designOf(smaller);
    } else share *= 2;
  }
}

/** Without the column or row whose loss leaves the fewest clashes. */
export function narrowed(draft: Draft, axis: "x" | "y"): Layout | undefined {
  const lines = axis === "x" ? draft.width : draft.height;
  let best: Layout | undefined;
  for (let line = 0; line < lines && lines > 1; line++) {
    const layout = layoutOf(withoutLine(draft, axis, line), FINE);
    if (layout && (!best || layout.grid.clashes < best.grid.clashes)) best = layout;
  }
  return best;
}
