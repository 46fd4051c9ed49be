// A stage's reference circuit as it is stored: relays and nets, with nothing of where they lay on a board.
import { type Netlist, signalOrder } from "../game/netlist.ts";
import type { Values } from "../game/pins.ts";
import { Random } from "../game/random.ts";
import { type Behaviour, isClock, type ReferenceRuns, Specification, type Stage } from "../game/stage.ts";
import { wanderingRun } from "../game/verify/alike.ts";
import type { PackCircuit } from "./pack.ts";
import { SimulatedRuns } from "./reference-runs.ts";

/** Steps in the run that a player is shown. */
const SHOWN_STEPS = { memoryless: 8, remembering: 24 };

/** Numbers nets from 0 in the order that they are met, so that those which nothing touches take no room. */
function renumbered({ inputs, outputs, ones, relays }: PackCircuit): PackCircuit & { netCount: number } {
  const numbers = new Map<number, number>();
  const numberOf = (net: number): number => {
    if (!numbers.has(net)) numbers.set(net, numbers.size);
    return numbers.get(net)!;
  };
  return {
    inputs: inputs.map(numberOf),
    outputs: outputs.map(numberOf),
    ones: ones.map(numberOf),
    relays: relays.map(([coil, input, out, isOn]) => [numberOf(coil), numberOf(input), numberOf(out), isOn]),
    netCount: numbers.size,
  };
}

export function packCircuitOf({ inputs, outputs, ones, relays }: Netlist): PackCircuit {
  const { netCount: _, ...circuit } = renumbered({
    inputs: [...inputs].reverse(),
    outputs: [...outputs].reverse(),
    ones: [...ones],
    relays: Array.from(
      relays.out,
      (out, i) => [relays.coil[i], relays.in[i], out, relays.defaultOn[i] ? 1 : 0],
    ),
  });
  return circuit;
}

function netlistOfPack(circuit: PackCircuit): Netlist {
  const { netCount, inputs, outputs, ones, relays } = renumbered(circuit);
  const column = (i: number): Int32Array => Int32Array.from(relays, (relay) => relay[i]);
  return {
    netCount,
    relays: { coil: column(0), in: column(1), out: column(2), defaultOn: new Uint8Array(column(3)) },
    ones: Int32Array.from(ones),
    inputs: Int32Array.from(inputs).reverse(),
    outputs: Int32Array.from(outputs).reverse(),
  };
}

/** The legal steps are those of our own stages of its kind: with no memory, with a clock, or a latch. */
export function behaviourOfCircuit(stage: Omit<Stage, "behaviour">, circuit: PackCircuit): Behaviour {
  const reference = netlistOfPack(circuit), startRuns = (): ReferenceRuns => new SimulatedRuns(reference);
  const shownRun = (behaviour: Behaviour, length: number): Values[] => {
    const spec = new Specification({ ...stage, behaviour });
    return wanderingRun(spec, new Random(1), length).map((inputs) => spec.inputs.unpack(inputs));
  };
  if (signalOrder(reference)) {
    const behaviour = { kind: "memoryless", reference, startRuns } as const;
    return { ...behaviour, examples: shownRun(behaviour, SHOWN_STEPS.memoryless).slice(1) };
  }
  const behaviour = stage.inputs.some(isClock)
    ? { kind: "clocked", reference, startRuns } as const
    : { kind: "latch", reference, startRuns } as const;
  return { ...behaviour, scripts: [shownRun({ ...behaviour, scripts: [] }, SHOWN_STEPS.remembering)] };
}
