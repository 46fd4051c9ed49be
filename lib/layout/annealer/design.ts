import {
  type BorderPin,
  type Cell,
  cellKey,
  type Design,
  isVertical,
  OPPOSITE,
  type Placement,
  type Point,
  type Side,
  SIDES,
  type Slot,
  type Width,
} from "../../game/model.ts";
import { UPRIGHT } from "../../game/orientation.ts";
import { cellOf, linkOrStub, type Sides } from "../direction.ts";
import { PIN, shapeOf, UNCONNECTED } from "./inventory.ts";
import { orientationOf } from "../shape.ts";
import type { Layout } from "./layout.ts";

/** The index of a relay's coil among its terminals. */
const COIL = 0;

/** The board that a layout with no clashes stands for. */
export function designOf(layout: Layout): Design {
  const { grid, wires, inventory, spots, constants } = layout;
  const cells: Design["cells"] = {}, placements: Placement[] = [], pins: BorderPin[] = [];
  inventory.things.forEach(({ id, nets }, thing) => {
    const { x, y, pose } = spots[thing]!;
    if (id === PIN) {
      const inward = SIDES[shapeOf(inventory, thing, pose).ends[0].direction];
      pins.push({ ...inventory.nets[nets[0]].pin!, ...slotAt({ x, y }, inward) });
    } else {
      placements.push({
        componentId: isHeldClosed(layout, thing) ? "relay-off" : id,
        x,
        y,
        ...orientationOf(pose),
      });
    }
  });
  constants.forEach((wanted, cell) => {
    if (wanted) placements.push({ componentId: "one", ...grid.pointOf(cell), ...UPRIGHT });
  });
  inventory.nets.forEach(({ pin, width }, net) => {
    for (const cell of wires.cellsOf(net)) {
      const at = grid.pointOf(cell), sides = wires.sidesAt(net, cell);
      if (grid.isRing[cell]) {
        pins.push({
          ...pin!,
          ...slotAt(at, SIDES.find((_, direction) => sides & linkOrStub(direction))!),
        });
      } else cells[cellKey(at)] = overlaid(cells[cellKey(at)], wireCell(sides, width));
    }
  });
  return { width: grid.width, height: grid.height, cells, placements, pins };
}

/** A delay whose coil happens to face a constant is kept closed by being the other kind of relay. */
function isHeldClosed(layout: Layout, thing: number): boolean {
  const { id, nets } = layout.inventory.things[thing];
  if (id !== "relay-on" || nets[COIL] !== UNCONNECTED) return false;
  return layout.constants[cellOf(layout.facing({ thing, index: COIL }))] > 0;
}

/** The slot of a cell in the ring. */
function slotAt({ x, y }: Point, inward: Side): Slot {
  return { side: OPPOSITE[inward], index: isVertical(inward) ? x : y };
}

function wireCell(sides: Sides, width: Width): Cell {
  const [n, e, s, w] = SIDES.map((_, direction) => (sides & linkOrStub(direction)) !== 0);
  return width === 8 ? { kind: "wire", n, e, s, w, bus: true } : { kind: "wire", n, e, s, w };
}

function overlaid(under: Cell | undefined, wire: Cell): Cell {
  if (!under) return wire;
  const isBus = (side: "n" | "e"): boolean =>
    [under, wire].some((cell) => cell.kind === "wire" && cell[side] && cell.bus);
  return { kind: "cross", busNS: isBus("n"), busEW: isBus("e") };
}
