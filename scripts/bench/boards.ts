// The boards that are measured: the sample ALU and CPU, and boards made from them.
import { parseBoardText } from "../../lib/game/board-text.ts";
import { Expander } from "../../lib/game/circuit.ts";
import { stroke } from "../../lib/editor/stroke.ts";
import { Survey } from "../../lib/editor/survey.ts";
import { type EditContext, Refusal, withCells } from "../../lib/editor/edit.ts";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import { type Design, lookupIn, type Point } from "../../lib/game/model.ts";
import { type Netlist, netlistOf } from "../../lib/game/netlist.ts";
import { UPRIGHT } from "../../lib/game/orientation.ts";
import { Specification } from "../../lib/game/stage.ts";
import { partOf } from "../../lib/game/testing/boards.ts";
import { readFixture } from "../../lib/game/testing/fixtures.ts";
import { longChain } from "../../lib/game/testing/huge.ts";
import cpu8 from "../../stages/cpu8/stage.ts";

const fixture = readFixture("large");
export const ALU = fixture.lookup("alu")!, CPU = fixture.lookup("cpu")!;
export const CPU_SPEC = new Specification(cpu8);

/** Each is a relay whose output comes back to its coil. The first is fed by nothing, and so never moves. */
export const IDLE_LOOP = partOf("idle-loop", parseBoardText(". ┌─┐\n. N>┘"));
export const OSCILLATOR = partOf("oscillator", parseBoardText(". ┌─┐\n1 N>┘"));

export const PARTS = lookupIn([...fixture.parts, IDLE_LOOP, OSCILLATOR]);
export const EDIT_CONTEXT: EditContext = { parts: PARTS, maxSide: MAX_SIDE.any };

export const cpuNetlist = (design: Design): Netlist =>
  netlistOf(new Expander(PARTS).board(design), CPU_SPEC.inputs, CPU_SPEC.outputs);

/** The board with a part in new rows to the south, where neither sample has a pin. */
export function withPartBelow(design: Design, { id, height }: typeof IDLE_LOOP): Design {
  const placement = { componentId: id, x: 0, y: design.height, ...UPRIGHT };
  return { ...design, height: design.height + height, placements: [...design.placements, placement] };
}

function withWire(design: Design, width: 1 | 8, ...corners: [x: number, y: number][]): Design {
  const path: Point[] = [{ x: corners[0][0], y: corners[0][1] }];
  for (const [x, y] of corners) {
    for (let at = path.at(-1)!; at.x !== x || at.y !== y;) {
      path.push(at = { x: at.x + Math.sign(x - at.x), y: at.y + Math.sign(y - at.y) });
    }
  }
  const result = stroke(new Survey(design, EDIT_CONTEXT), path, width);
  if (result instanceof Refusal) throw new Error(`The wire was refused: ${result.code}`);
  return withCells(design, result);
}

/** Sample CPUs in rows of four, all wired to the same inputs. The first gives the outputs. */
export function manyCpus(count: number): Design {
  const COLUMNS = 4, MARGIN = 5, pitch = { x: CPU.width + MARGIN, y: CPU.height + MARGIN };
  const slot = (name: string): number => CPU.pins.find((pin) => pin.name === name)!.index;
  const width = MARGIN + COLUMNS * pitch.x;
  // The columns run from east to west, so that the first CPU lies against the east and north borders.
  const places = Array.from({ length: count }, (_, n) => ({
    x: width - CPU.width - n % COLUMNS * pitch.x,
    y: MARGIN + Math.floor(n / COLUMNS) * pitch.y,
  }));
  const height = places.at(-1)!.y + CPU.height, [first] = places;
  const inputs = ["i", "m", "clk"];
  let design: Design = {
    width,
    height,
    cells: {},
    placements: places.map((place) => ({ componentId: CPU.id, ...place, ...UPRIGHT })),
    pins: CPU.pins.map((pin) =>
      pin.dir === "in"
        ? { ...pin, side: "n", index: inputs.indexOf(pin.name) }
        : { ...pin, index: pin.index + (pin.side === "n" ? first.x : first.y) }
    ),
  };
  // Each input runs down the west border, along the top of each row, and down to each CPU.
  inputs.forEach((name, lane) => {
    const wireWidth = name === "clk" ? 1 : 8;
    for (const { x, y } of places) {
      const row = y - MARGIN + 1 + lane, column = x - 2 - lane;
      const drop: [number, number][] = name === "clk"
        ? [[x + slot(name), row], [x + slot(name), y]]
        : [[column, row], [column, y + slot(name)], [x, y + slot(name)]];
      design = withWire(design, wireWidth, [lane, -1], [lane, row], ...drop);
    }
  });
  return withWire(design, 1, [first.x + slot("w"), first.y], [first.x + slot("w"), -1]);
}

/** A long chain with the CPU's pins along the north, where they touch nothing. */
export function chainAsCpu(side: number, options: { buzzes: boolean }): Design {
  const pins = CPU.pins.map((pin, i) => ({ ...pin, side: "n" as const, index: 10 + i }));
  return { ...longChain(side, options), pins };
}
