// Has the compactor lay out a schematic. It suits a board of large parts, which the annealer can hardly move.
import { MAX_SIDE } from "../game/limits.ts";
import type { BorderPin, Design, PartLookup, Width } from "../game/model.ts";
import { UPRIGHT } from "../game/orientation.ts";
import { outlineOf } from "../game/primitives.ts";
import { finish } from "../game/verify/report.ts";
import type { Schematic } from "../schematic/schematic.ts";
import { CONSTANT, inventoryOf, isRouted } from "./annealer/inventory.ts";
import { Race, scoring } from "./compact.ts";
import { drawBoard } from "./drawing.ts";
import { Effort } from "./effort.ts";
import { floorplan } from "./floorplan.ts";
import type { Net, Plan, Thing } from "./plan.ts";
import { shapesOf } from "./shape.ts";

/** The race makes floorplans of its own, so its first start can be a hasty one. */
const FIRST_FLOORPLAN_WORK = 500_000;

/** Slots and positions in the schematic are not kept. */
export function compactSchematic(schematic: Schematic, parts: PartLookup, seed: number): Design {
  const plan = planOf(schematic, parts), score = scoring({ maxSide: MAX_SIDE.any, isTop: true });
  const taste = { score, wireWeight: 1.5, keepsSlicesInRank: true };
  const { arrangement } = finish(floorplan(plan, taste, new Effort(seed), FIRST_FLOORPLAN_WORK));
  const race = new Race({ plan, arrangement }, score, seed);
  finish(race.run());
  const { best } = race.leaders()[0];
  if (!best) throw new Error("No layout was found.");
  return drawBoard(plan, best);
}

function planOf({ elements, pins }: Schematic, parts: PartLookup): Plan {
  const unslotted = pins.map(({ slot: _, ...pin }) => pin);
  const inventory = inventoryOf({ elements, pins: unslotted }, parts, { width: 0, height: 0 });
  const borderPins = unslotted.map((pin): BorderPin => ({ ...pin, side: "n", index: 0 }));
  const nets = inventory.nets.map(({ width, pin }): Net => ({
    width,
    terminals: [],
    pins: borderPins.filter(({ name }) => name === pin?.name),
    labels: [],
  }));
  const newNet = (width: Width = 1): number => nets.push({ width, terminals: [], pins: [], labels: [] }) - 1;
  const things: Thing[] = [];

  /** Each use of the constant gets one of its own, and each unconnected terminal a net of its own. */
  const add = (componentId: string, wanted: number[]): void => {
    const outline = outlineOf(componentId, parts)!;
    const own = outline.pins.map((pin, index) => isRouted(wanted[index]) ? wanted[index] : newNet(pin.width));
    own.forEach((net, index) => nets[net].terminals.push({ thing: things.length, index }));
    things.push({ source: { componentId, x: 0, y: 0, ...UPRIGHT }, shapes: shapesOf(outline), nets: own });
    for (const net of own.filter((_, index) => wanted[index] === CONSTANT)) add("one", [net]);
  };
  for (const thing of inventory.things) add(thing.id, thing.nets);
  return { things, nets, pins: borderPins };
}
