import { Expander } from "../circuit.ts";
import { cellKey, type Design, lookupIn, makePart, type Part, sideLength, SIDES } from "../model.ts";
import { ORIENTATIONS, UPRIGHT } from "../orientation.ts";
import { isRelay } from "../primitives.ts";
import type { Random } from "../random.ts";
import type { Stage } from "../stage.ts";
import type { Report } from "../verify/report.ts";
import { verify } from "../verify/verify.ts";

export const partOf = (id: string, design: Design): Part =>
  makePart({ id, name: id, stageId: "workbench", createdAt: "" }, design);

/** A board that holds one part and nothing else, with its pins against the part's. */
export function boardAround({ id, width, height, pins }: Part): Design {
  return { width, height, pins, cells: {}, placements: [{ componentId: id, x: 0, y: 0, ...UPRIGHT }] };
}

export function judge(stage: Stage | undefined, design: Design, parts: Iterable<Part> = []): Report {
  return verify(stage, new Expander(lookupIn(parts)).board(design));
}

/** The board with one cell filled afresh. It overlaps a larger part that covers the cell. */
export function withRandomCell(random: Random, design: Design): Design {
  const x = random.below(design.width), y = random.below(design.height);
  const { [cellKey({ x, y })]: _, ...cells } = design.cells;
  const placements = design.placements.filter((placement) => placement.x !== x || placement.y !== y);
  const kind = random.pick(["wire", "wire", "wire", "cross", "one", "relay-on", "relay-on", "relay-off"]);
  if (kind === "wire") {
    const [n, e, s, w] = SIDES.map(() => random.below(4) > 0);
    cells[cellKey({ x, y })] = { kind, n, e, s, w, ...random.below(40) ? {} : { bus: true } };
  } else if (kind === "cross") {
    cells[cellKey({ x, y })] = { kind, ...random.below(20) ? {} : { busNS: true } };
  } else placements.push({ componentId: kind, x, y, ...random.pick(ORIENTATIONS) });
  return { ...design, cells, placements };
}

/** A small board of primitives and wire, with the stage's pins at random slots. */
export function randomBoard(random: Random, stage: Stage): Design {
  const size = { width: 2 + random.below(4), height: 2 + random.below(4) };
  const slots = random.shuffle(
    SIDES.flatMap((side) => Array.from({ length: sideLength(size, side) }, (_, index) => ({ side, index }))),
  );
  const pins = [
    ...stage.inputs.map((pin) => ({ ...pin, dir: "in" as const })),
    ...stage.outputs.map((pin) => ({ ...pin, dir: "out" as const })),
  ].map((pin, i) => ({ ...pin, ...slots[i] }));
  let design: Design = { ...size, cells: {}, placements: [], pins };
  for (let i = size.width * size.height * 3; i > 0; i--) design = withRandomCell(random, design);
  return design;
}

/** The board with one relay changed for the other kind, if it has any. */
export function withRelayFlipped(random: Random, design: Design): Design {
  const relay = random.pick(design.placements.filter(({ componentId }) => isRelay(componentId)));
  const componentId = relay?.componentId === "relay-on" ? "relay-off" : "relay-on";
  return { ...design, placements: design.placements.map((p) => p === relay ? { ...p, componentId } : p) };
}
