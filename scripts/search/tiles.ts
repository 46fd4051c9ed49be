// All that one cell can hold when a given circuit is laid out.
import { type Cell, type Placement, SIDES } from "../../lib/game/model.ts";
import { ORIENTATIONS, orientSide, UPRIGHT } from "../../lib/game/orientation.ts";
import { ONE, type Relay } from "./circuits.ts";

export const NO_NET = -1;

export interface Tile {
  /** By side, in the order of SIDES: the net that must carry on beyond it. */
  nets: number[];
  /** The sets of sides that are joined inside the cell. */
  groups: number[][];
  /** One bit, for which of the circuit's relays it is; 0 for any other thing. */
  relay: number;
  cell?: Cell;
  placement?: Omit<Placement, "x" | "y">;
}

export function tilesOf(relays: Relay[], netCount: number): Tile[] {
  const tiles: Tile[] = [];
  const add = (groups: [net: number, sides: number[]][], thing: Partial<Tile>): void => {
    const nets = SIDES.map((_, side) => groups.find(([, sides]) => sides.includes(side))?.[0] ?? NO_NET);
    tiles.push({ nets, groups: groups.map(([, sides]) => sides), relay: 0, ...thing });
  };
  relays.forEach((relay, r) => {
    const componentId = relay.defaultOn ? "relay-on" : "relay-off";
    for (const orientation of ORIENTATIONS) {
      const [coil, input, out] = (["n", "w", "e"] as const).map((
        s,
      ) => [SIDES.indexOf(orientSide(s, orientation))]);
      add([[relay.coil, coil], [relay.in, input], [relay.out, out]], {
        relay: 1 << r,
        placement: { componentId, ...orientation },
      });
    }
  });
  add([], {});
  const first = relays.some((relay) => relay.in === ONE) ? ONE : ONE + 1;
  for (let set = 1; set < 16; set++) {
    const [n, e, s, w] = SIDES.map((_, side) => (set >> side & 1) === 1);
    const sides = [...SIDES.keys()].filter((side) => set >> side & 1);
    // The constant's net has no wires: another constant can take the place of one.
    if (first === ONE) add([[ONE, sides]], { placement: { componentId: "one", ...UPRIGHT } });
    if (sides.length === 1) continue;
    for (let net = ONE + 1; net < netCount; net++) {
      add([[net, sides]], { cell: { kind: "wire", n, e, s, w } });
    }
  }
  for (let down = first; down < netCount; down++) {
    for (let across = first; across < netCount; across++) {
      if (down !== across) add([[down, [0, 2]], [across, [1, 3]]], { cell: { kind: "cross" } });
    }
  }
  return tiles;
}
