// Boards that cost far more than any that a player draws by hand.
import { type Cell, cellKey, type Design, type Part, type Placement } from "../model.ts";
import { UPRIGHT } from "../orientation.ts";
import { boardAround, partOf } from "./boards.ts";

/** Relays in one chain that winds down a square board. A constant feeds it, through a buzzer if one is asked for. */
export function longChain(side: number, { buzzes }: { buzzes: boolean }): Design {
  const cells: Record<string, Cell> = {}, placements: Placement[] = [];
  const wire = (x: number, y: number, sides: string): void => {
    const [n, e, s, w] = [..."nesw"].map((each) => sides.includes(each));
    cells[cellKey({ x, y })] = { kind: "wire", n, e, s, w };
  };
  const relay = (x: number, y: number, mirror: boolean): void => {
    placements.push({ componentId: "relay-on", x, y, ...UPRIGHT, mirror });
  };
  placements.push({ componentId: "one", x: 3, y: 1, ...UPRIGHT });
  relay(2, 1, true);
  wire(1, 1, "new");
  wire(0, 1, "es");
  if (buzzes) {
    wire(1, 0, "es");
    wire(2, 0, "sw");
  }
  for (let y = 2; y < side; y++) {
    const goesWest = y % 2 === 1;
    wire(0, y, goesWest ? "es" : "ne");
    wire(side - 1, y, goesWest ? "nw" : "sw");
    for (let x = 1; x < side - 1; x++) {
      // A relay here would have the constant on its coil.
      if (x === 3 && y === 2) wire(x, y, "ew");
      else relay(x, y, goesWest);
    }
  }
  return { width: side, height: side, cells, placements, pins: [] };
}

/** A board as a part, and then each part alone inside the next. */
export function nested(design: Design, levels: number): Part[] {
  const parts = [partOf("level0", design)];
  while (parts.length <= levels) parts.push(partOf(`level${parts.length}`, boardAround(parts.at(-1)!)));
  return parts;
}
