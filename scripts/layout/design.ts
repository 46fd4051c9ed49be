import { makeWire } from "../../lib/editor/stroke.ts";
import { type Cell, cellKey, type Design, isVertical, OPPOSITE, SIDES } from "../../lib/game/model.ts";
import { ORIENTATIONS, UPRIGHT } from "../../lib/game/orientation.ts";
import { type Layout, shapeOf } from "./layout.ts";
import { PIN, UNCONNECTED } from "./problem.ts";
import { stub } from "./wires.ts";

/** The board that a layout with no clashes stands for. */
export function designOf({ grid, wires, problem, spots, constants }: Layout): Design {
  const design: Design = { width: grid.width, height: grid.height, cells: {}, placements: [], pins: [] };
  problem.things.forEach(({ id, nets }, thing) => {
    const { x, y, pose } = spots[thing]!, [coil] = shapeOf(problem, thing, pose).ends;
    if (id === PIN) {
      const side = OPPOSITE[SIDES[coil.way]];
      return design.pins.push({ ...problem.nets[nets[0]].pin!, side, index: isVertical(side) ? x : y });
    }
    // A delay whose coil happens to face a constant is kept closed by being the other kind of relay.
    const isHeldClosed = id === "relay-on" && nets[0] === UNCONNECTED &&
      constants[grid.cellAt(x + coil.x, y + coil.y)];
    design.placements.push({ componentId: isHeldClosed ? "relay-off" : id, x, y, ...ORIENTATIONS[pose % 8] });
  });
  constants.forEach((wanted, cell) => {
    if (wanted) design.placements.push({ componentId: "one", x: grid.x[cell], y: grid.y[cell], ...UPRIGHT });
  });
  problem.nets.forEach(({ pin, width }, net) => {
    for (const cell of wires.cellsOf(net)) {
      const at = { x: grid.x[cell], y: grid.y[cell] },
        sides = SIDES.filter((_, way) => wires.sidesAt(net, cell) & (1 << way | stub(way)));
      if (grid.isRing[cell]) {
        design.pins.push({ ...pin!, side: OPPOSITE[sides[0]], index: isVertical(sides[0]) ? at.x : at.y });
      } else design.cells[cellKey(at)] = overlaid(design.cells[cellKey(at)], makeWire(sides, width));
    }
  });
  return design;
}

function overlaid(under: Cell | undefined, wire: Cell): Cell {
  if (!under) return wire;
  const isBus = (side: "n" | "e"): boolean =>
    [under, wire].some((cell) => cell.kind === "wire" && cell[side] && cell.bus);
  return { kind: "cross", busNS: isBus("n"), busEW: isBus("e") };
}
