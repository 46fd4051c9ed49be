// From a plan and an arrangement with no clashes to a design.
import {
  type Cell,
  cellKey,
  type Design,
  isOnBoard,
  type Point,
  type Size,
  type Slot,
} from "../game/model.ts";
import { EAST, hasLink, NORTH, SOUTH, WEST } from "./direction.ts";
import { STRAIGHT_DOWN } from "./floor.ts";
import {
  type Arrangement,
  cellOfStretch,
  isBare,
  isPlacement,
  type Plan,
  pointOf,
  sidesOfStretch,
} from "./plan.ts";
import { orientationOf } from "./shape.ts";

export function drawBoard(plan: Plan, arrangement: Arrangement): Design {
  const { width, height, spots, wires, looseEnds } = arrangement;
  const cells: Design["cells"] = {}, placements: Design["placements"] = [], slots = new Map<string, Slot>();
  plan.things.forEach(({ source }, thing) => {
    const { x, y, pose } = spots[thing];
    if (isPlacement(source)) placements.push({ ...source, x, y, ...orientationOf(pose) });
    else slots.set(source.name, slotAt(arrangement, { x, y }));
  });
  const hasLooseEnd = new Set(looseEnds.map(({ net }) => net));
  const keysByNet = plan.nets.map((net, number) => {
    const keys: string[] = [], pins = [...net.pins];
    if (isBare(net) && !hasLooseEnd.has(number)) return keys;
    for (const stretch of wires[number]) {
      const at = pointOf(arrangement, cellOfStretch(stretch)), key = cellKey(at);
      if (isOnBoard(arrangement, at)) {
        cells[key] = withWire(cells[key], sidesOfStretch(stretch), net.width === 8);
        keys.push(key);
      } else slots.set(pins.shift()!.name, slotAt(arrangement, at));
    }
    return keys;
  });
  plan.nets.forEach(({ labels }, net) => {
    const free = keysByNet[net].filter((key) => cells[key].kind === "wire");
    for (const { label, key: former } of labels) {
      const [key] = free.splice(free.includes(former) ? free.indexOf(former) : free.length >> 1, 1);
      if (key) cells[key] = { ...cells[key], ...{ label } };
    }
  });
  return {
    width,
    height,
    cells,
    placements,
    pins: plan.pins.map((pin) => ({ ...pin, ...slots.get(pin.name) })),
  };
}

/** The slot of a cell in the ring. */
function slotAt({ width, height }: Size, { x, y }: Point): Slot {
  if (y < 0 || y === height) return { side: y < 0 ? "n" : "s", index: x };
  return { side: x === width ? "e" : "w", index: y };
}

function withWire(under: Cell | undefined, sides: number, isBus: boolean): Cell {
  if (under?.kind === "wire") {
    const [busNS, busEW] = sides === STRAIGHT_DOWN ? [isBus, under.bus] : [under.bus, isBus];
    return { kind: "cross", ...busNS ? { busNS } : {}, ...busEW ? { busEW } : {} };
  }
  const [n, e, s, w] = [NORTH, EAST, SOUTH, WEST].map((direction) => hasLink(sides, direction));
  return isBus ? { kind: "wire", n, e, s, w, bus: true } : { kind: "wire", n, e, s, w };
}
