// Turns a circuit into the tests of a stage.
import type { Circuit } from "../game/circuit.ts";
import { netlistOf, signalOrder } from "../game/netlist.ts";
import { PinLayout, type PinSpec, readField } from "../game/pins.ts";
import { Random } from "../game/random.ts";
import { EventSim } from "../game/sim/event.ts";
import type { PackStage } from "./pack.ts";

/** With more input bits a whole table would fill the player's storage, so steps are sampled instead. */
const MAX_TABLED_BITS = 12;
const SEQUENCES = 6, STEPS = 100;

export function makeRow(
  layouts: { inputs: PinLayout; outputs: PinLayout },
  inputs: number,
  outputs: number,
): string {
  const bits = ({ fields }: PinLayout, packed: number): string =>
    fields.map((field) => readField(field, packed).toString(2).padStart(field.width, "0")).join(" ");
  return `${bits(layouts.inputs, inputs)} > ${bits(layouts.outputs, outputs)}`;
}

/** Its truth table or, if it may remember, seeded runs in which one pin changes at a time. */
export function capture(circuit: Circuit): Pick<PackStage, "inputs" | "outputs" | "behaviour"> {
  const [inputs, outputs] = ["in", "out"].map((dir) =>
    circuit.design.pins.filter((pin) => pin.dir === dir).map(({ name, width }): PinSpec =>
      width === 8 ? { name, width } : { name }
    )
  );
  const layouts = { inputs: new PinLayout(inputs), outputs: new PinLayout(outputs) };
  const sim = new EventSim(netlistOf(circuit, layouts.inputs, layouts.outputs)), random = new Random(1);
  const rowAfter = (step: number): string => (sim.step(step), makeRow(layouts, step, sim.outputs()));
  if (signalOrder(sim.netlist) && layouts.inputs.bits <= MAX_TABLED_BITS || !inputs.length) {
    return {
      inputs,
      outputs,
      behaviour: { table: Array.from({ length: 2 ** layouts.inputs.bits }, (_, step) => rowAfter(step)) },
    };
  }
  const sequences = Array.from({ length: SEQUENCES }, () => {
    let step = 0;
    sim.powerOn();
    return Array.from({ length: STEPS }, (_, i) => {
      const { width, shift } = random.pick(layouts.inputs.fields);
      return rowAfter(step ^= i && 1 + random.below(2 ** width - 1) << shift);
    });
  });
  return { inputs, outputs, behaviour: { sequences } };
}
