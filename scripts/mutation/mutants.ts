import { type Circuit, Expander } from "../../lib/game/circuit.ts";
import { type Cell, cellKey, type Design, type Part, type PartLookup } from "../../lib/game/model.ts";
import { type Netlist, netlistOf } from "../../lib/game/netlist.ts";
import { isRelay } from "../../lib/game/primitives.ts";
import type { Specification } from "../../lib/game/stage.ts";
import { RELAY_MUTATIONS } from "../../lib/game/testing/relay-mutations.ts";
import type { Segment } from "../../lib/game/wiring.ts";

export const MUTATIONS = ["drop", "bridge", "flip", "cut"] as const;
export type Mutation = typeof MUTATIONS[number];

export interface Mutant {
  mutation: Mutation;
  /** The cell, after those of the parts that it is inside, such as `4,0 > 1,2`. */
  place: string;
  /** Made when asked for, since most are left out of a sample. */
  netlist(): Netlist;
}

/** What a cell becomes for each way to cut a wire in it. A bus is cut whole. */
function cutsOf(cell: Cell, { sides }: Segment): { name: string; cell: Cell }[] {
  if (cell.kind === "cross") {
    const across = sides.includes("n"), bus = across ? cell.busEW : cell.busNS;
    return [{
      name: sides.join(""),
      cell: { kind: "wire", n: !across, s: !across, e: across, w: across, bus },
    }];
  }
  // A wire with two ends comes apart the same way at either, and one with a single end joins nothing.
  const cuts = sides.length > 2 ? sides : sides.slice(1);
  return cuts.map((side) => ({ name: side, cell: { ...cell, [side]: false } }));
}

/** Every mutant of a board. Where a part is placed many times, each copy is mutated on its own. */
export function mutantsOf(spec: Specification, design: Design, parts: PartLookup): Mutant[] {
  const circuit = new Expander(parts).board(design);
  const original = netlistOf(circuit, spec.inputs, spec.outputs);
  const mutants: Mutant[] = [];

  /** Gives the whole netlist, with this copy's board replaced. `copies` are the altered parts that it uses. */
  type Rebuild = (board: Design, copies: Part[]) => Netlist;

  const visit = (inside: Circuit, trail: string, relaysBefore: number, rebuild: Rebuild): void => {
    const board = inside.design;
    for (const segment of inside.wiring.segments) {
      const key = cellKey(segment);
      for (const { name, cell } of cutsOf(board.cells[key], segment)) {
        const netlist = (): Netlist => rebuild({ ...board, cells: { ...board.cells, [key]: cell } }, []);
        mutants.push({ mutation: "cut", place: `${trail}${key} ${name}`, netlist });
      }
    }
    for (const instance of inside.instances) {
      const { placement } = instance, place = trail + cellKey(placement);
      const relay = relaysBefore + instance.firstRelay;
      if (isRelay(placement.componentId)) {
        for (const mutation of ["drop", "bridge", "flip"] as const) {
          mutants.push({ mutation, place, netlist: () => RELAY_MUTATIONS[mutation](original, relay) });
        }
      } else if (instance.inside) {
        visit(instance.inside.circuit, `${place} > `, relay, (altered, copies) => {
          const copy = { ...parts(placement.componentId)!, id: `mutant at ${place}`, design: altered };
          const placements = board.placements.map((each) =>
            each === placement ? { ...each, componentId: copy.id } : each
          );
          return rebuild({ ...board, placements }, [...copies, copy]);
        });
      }
    }
  };

  visit(circuit, "", 0, (board, copies) => {
    const expander = new Expander((id) => copies.find((copy) => copy.id === id) ?? parts(id));
    return netlistOf(expander.board(board), spec.inputs, spec.outputs);
  });
  return mutants;
}
