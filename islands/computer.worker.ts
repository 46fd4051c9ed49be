import { expose } from "comlink";
import type { Registers } from "../lib/computer/interpreter.ts";
import { type Disagreement, Machine, type Stop } from "../lib/computer/machine.ts";
import type { Netlist } from "../lib/game/netlist.ts";
import { Specification } from "../lib/game/stage.ts";
import cpu8 from "../stages/cpu8/stage.ts";

/** A slice is short enough for a pause or a key to be felt at once. */
const SLICE_MS = 20, CYCLES_PER_LOOK = 32;

export interface MachineState {
  registers: Registers;
  memory: Uint8Array;
  cycles: number;
  levels: Uint8Array;
  inputs: number;
  outputs: number;
  stop?: Stop;
  disagreement?: Disagreement;
}

const spec = new Specification(cpu8);
let machine: Machine;

function stateOf(stop?: Stop): MachineState {
  const { memory, cycles, inputs, disagreement, sim } = machine;
  return {
    levels: sim.values(),
    outputs: sim.outputs(),
    registers: machine.registers(),
    memory,
    cycles,
    inputs,
    stop,
    disagreement,
  };
}

const computer = {
  load(netlist: Netlist, program: Uint8Array): MachineState {
    machine = new Machine(spec, netlist, program);
    return stateOf();
  },
  /** Runs up to some cycles, for one slice at most. */
  run(cycles: number, breakpoints: ReadonlySet<number>): MachineState {
    const last = machine.cycles + cycles, end = performance.now() + SLICE_MS;
    for (;;) {
      const stop = machine.run(Math.min(CYCLES_PER_LOOK, last - machine.cycles), breakpoints);
      if (stop || machine.cycles >= last || performance.now() > end) return stateOf(stop);
    }
  },
  holdKeys(keys: number): MachineState {
    machine.holdKeys(keys);
    return stateOf();
  },
  write(address: number, value: number): MachineState {
    machine.write(address, value);
    return stateOf();
  },
};

export type Computer = typeof computer;
expose(computer);
