// Turns a circuit into the tests of a stage.
import type { Circuit } from "../game/circuit.ts";
import { netlistOf, signalOrder } from "../game/netlist.ts";
import { PinLayout, type PinSpec, readField } from "../game/pins.ts";
import { EventSim } from "../game/sim/event.ts";
import { packCircuitOf } from "./circuit.ts";
import type { PackStage } from "./pack.ts";

/** With more input bits a whole table would fill the player's storage. */
const MAX_TABLED_BITS = 12;

export function makeRow(
  layouts: { inputs: PinLayout; outputs: PinLayout },
  inputs: number,
  outputs: number,
): string {
  const bits = ({ fields }: PinLayout, packed: number): string =>
    fields.map((field) => readField(field, packed).toString(2).padStart(field.width, "0")).join(" ");
  return `${bits(layouts.inputs, inputs)} > ${bits(layouts.outputs, outputs)}`;
}

/** Its whole truth table or, if it may remember or has many inputs, the circuit itself. */
export function capture(circuit: Circuit): Pick<PackStage, "inputs" | "outputs" | "behaviour"> {
  const [inputs, outputs] = ["in", "out"].map((dir) =>
    circuit.design.pins.filter((pin) => pin.dir === dir).map(({ name, width }): PinSpec =>
      width === 8 ? { name, width } : { name }
    )
  );
  const layouts = { inputs: new PinLayout(inputs), outputs: new PinLayout(outputs) };
  const netlist = netlistOf(circuit, layouts.inputs, layouts.outputs);
  if (inputs.length && (!signalOrder(netlist) || layouts.inputs.bits > MAX_TABLED_BITS)) {
    return { inputs, outputs, behaviour: { circuit: packCircuitOf(netlist) } };
  }
  const sim = new EventSim(netlist);
  const table = Array.from({ length: 2 ** layouts.inputs.bits }, (_, step) => {
    sim.step(step);
    return makeRow(layouts, step, sim.outputs());
  });
  return { inputs, outputs, behaviour: { table } };
}
