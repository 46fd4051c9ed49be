// Finds a schematic's named nets on a board that was made from it. A layout moves every relay, and may feed one from
// another net that does as well, so neither places nor connections can be compared. Both circuits take the same
// random steps instead, and a net gets the name of the one that was 1 at just the same moments.
import type { Circuit } from "../game/circuit.ts";
import { type Netlist, netlistOf } from "../game/netlist.ts";
import { Random } from "../game/random.ts";
import { HIGH, LiteralSim, roundLimit } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import { netlistOfSchematic } from "../schematic/netlist.ts";
import type { Schematic } from "../schematic/schematic.ts";

const STEPS = 1000;

/** The board's net for each net of the schematic that a relay drives, if it has one. The schematic is of relays alone. */
export function findNamedNets(
  schematic: Schematic,
  circuit: Circuit,
  spec: Specification,
  seed = 1,
): Map<string, number> {
  const written = netlistOfSchematic(schematic, spec), built = netlistOf(circuit, spec.inputs, spec.outputs);
  const steps = randomSteps(spec, new Random(seed)), isTimed = spec.clock !== 0;
  const writtenHistory = historiesOf(written, steps, isTimed),
    builtHistory = historiesOf(built, steps, isTimed);
  const unnamed = new Set(built.relays.out), nets = new Map<string, number>();
  for (const net of built.outputs) unnamed.delete(net);

  for (const [relay, { nets: { out: name } }] of schematic.elements.entries()) {
    if (nets.has(name)) continue;
    const own = written.relays.out[relay], outputBit = written.outputs.indexOf(own);
    const net = outputBit >= 0
      ? built.outputs[outputBit]
      : [...unnamed].find((other) => builtHistory[other] === writtenHistory[own]);
    if (net === undefined) continue;
    nets.set(name, net);
    unnamed.delete(net);
  }
  return nets;
}

/** The clock moves only while the other inputs are still. */
function randomSteps({ inputs, clock }: Specification, random: Random): number[] {
  const steps = [0];
  while (steps.length < STEPS) {
    const last = steps[steps.length - 1];
    if (clock && random.below(3) > 0) steps.push(last ^ clock);
    else steps.push(random.below(2 ** inputs.bits) & ~clock | last & clock);
  }
  return steps;
}

/** For each net, when it was 1: at rest after each step, and if timing counts, in each round that changed it. */
function historiesOf(netlist: Netlist, steps: number[], isTimed: boolean): string[] {
  const sim = new LiteralSim(netlist), histories = new Array<string>(netlist.netCount).fill("");
  const wasHigh = new Array<boolean>(netlist.netCount).fill(false);
  const noteChanges = (step: number, round: number): void => {
    for (let net = 0; net < netlist.netCount; net++) {
      if (wasHigh[net] === (sim.values[net] === HIGH)) continue;
      wasHigh[net] = !wasHigh[net];
      histories[net] += `${step}.${round} `;
    }
  };
  steps.forEach((inputs, step) => {
    for (let round = 1; round <= roundLimit(netlist) && sim.round(inputs); round++) {
      if (isTimed) noteChanges(step, round);
    }
    noteChanges(step, 0);
  });
  return histories;
}
