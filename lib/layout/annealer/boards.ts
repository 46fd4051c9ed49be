// The two things that the placer and router does: a board from a schematic, and smaller boards from a board.
import { Expander } from "../../game/circuit.ts";
import type { Design, PartLookup, Placement, Size } from "../../game/model.ts";
import type { OutlineLookup } from "../../game/primitives.ts";
import type { Random } from "../../game/random.ts";
import type { Stage } from "../../game/stage.ts";
import type { Schematic } from "../../schematic/schematic.ts";
import { anneal, FINE } from "./anneal.ts";
import { designOf } from "./design.ts";
import { inventoryOf } from "./inventory.ts";
import type { Layout } from "./layout.ts";
import { roughPlacement } from "./rough.ts";
import { layoutOf, type Sketch, sketchOf, sketchOfDesign, withoutLine } from "./sketch.ts";
import { symmetricRelays } from "./symmetry.ts";

export interface Effort {
  random: Random;
  sweeps: number;
}

const ROUGH_SWEEPS = 10_000;
/** Relays move about freely at the first temperature, keep their neighbours at the second, and freeze at the last. */
const MELTED = 110, SOFT = 48, FROZEN = 30;
/** How many lines are tried at each size. */
const CANDIDATES = 32;

export function layOut(
  schematic: Schematic,
  size: Size,
  parts: OutlineLookup,
  { random, sweeps }: Effort,
): Design {
  const inventory = inventoryOf(schematic, parts, size),
    isPlaced = inventory.things.every((thing) => thing.start);
  const spots = roughPlacement(inventory, size, random, isPlaced ? 0 : ROUGH_SWEEPS);
  const layout = layoutOf({ inventory, ...size, spots, links: [] }, FINE);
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
export function* shrink(
  design: Design,
  stage: Stage | undefined,
  parts: PartLookup,
  effort: Effort,
): Generator<Design> {
  const symmetric = stage ? symmetricRelays(stage, new Expander(parts).board(design)) : new Set<Placement>();
  let sketch = sketchOfDesign(design, parts, symmetric);
  for (;;) {
    const smaller = narrowed(sketch, effort);
    if (!smaller) return;
    sketch = sketchOf(smaller);
    yield designOf(smaller);
  }
}

/** Which line can be spared shows only after some annealing, so the better half go on each time for twice as long. */
function narrowed(sketch: Sketch, { random, sweeps }: Effort): Layout | undefined {
  const without = (axis: "x" | "y", lines: number): Layout[] => {
    if (lines === 1) return [];
    const sketches = Array.from({ length: lines }, (_, line) => withoutLine(sketch, axis, line));
    return sketches.flatMap((smaller) => layoutOf(smaller, FINE) ?? []);
  };
  const layouts = [...without("x", sketch.width), ...without("y", sketch.height)];
  for (let count = CANDIDATES; count >= 1; count /= 2) {
    layouts.sort((a, b) => a.grid.clashes - b.grid.clashes).splice(count);
    const schedule = { sweeps: sweeps / count, hot: SOFT, cold: FROZEN };
    const legal = layouts.find((layout) => anneal(layout, random, schedule));
    if (legal) return legal;
  }
}
