// Which slips to hold against a failing board. The fault is traced back through the relays, and into every part on the
// way that isn't known to be right. A slip counts only if the trace reaches it. Much is left open on purpose, so where
// a board has no feedback, an open end is also tried with a 1 on it, and counts only if that helps.
import type { Circuit } from "../circuit.ts";
import { type Netlist, netlistOf, signalOrder } from "../netlist.ts";
import { OrderedSim } from "../sim/ordered.ts";
import { COPIES } from "../sim/words.ts";
import type { Specification } from "../stage.ts";
import type { Step } from "../verify/report.ts";
import type { Cause } from "./cause.ts";
import { netsBehind, partsFeeding, trailOf } from "./paths.ts";
import { interiorAt, type Trail } from "./places.ts";
import { type Slip, slipsOf } from "./slips.ts";

/** A slip on the board that `trail` leads to. Its `nets` are those of the whole circuit. */
export type Suspect = Slip & { trail: Trail };

/** No more parts are opened once this many slips have been found. */
const ENOUGH = 64;

/** `isSound` says whether a part has passed its own stage. */
export function suspectsOf(
  spec: Specification,
  circuit: Circuit,
  cause: Cause,
  failed: Step,
  isSound: (id: string) => boolean = () => false,
): Suspect[] {
  // The experiment that blamed a part mended the run with every slip left as it is.
  if (cause.trouble) return [];
  const reached = withoutEchoes(slipsBehind(circuit, netsBehind(circuit, cause.nets), isSound));
  const netlist = netlistOf(circuit, spec.inputs, spec.outputs);
  const order = cause.fault === "wrong-output" && reached.some(isOpenEnd) && signalOrder(netlist);
  if (!order) return reached.filter((slip) => !mayBeMeant(slip));

  // A relay that is always closed is a delay or a one-way wire, unless it has no signal to pass or one has been left out.
  const read = new Set([...circuit.relays.coil, ...circuit.relays.in, ...netlist.outputs]);
  const hasSpareInput = spec.inputs.fields.some(({ name }) =>
    circuit.pinNets.get(name)?.every((net) => !read.has(net))
  );
  const likely = reached.filter((slip) => !mayBeMeant(slip) || slip.passesConstant || hasSpareInput);
  const tried = likely.filter(isOpenEnd).slice(0, COPIES);
  const helps = helpedByOne(netlist, order, tried.map(({ nets }) => nets[0]), failed);
  return likely.filter((slip) => tried.includes(slip) ? helps[tried.indexOf(slip)] : !mayBeMeant(slip));
}

/** An output of the board itself has nothing on it, and not because a relay faces the wrong way. */
export const isUnfinished = (suspects: Suspect[]): boolean =>
  suspects.some(({ code, trail }) => code === "undriven-output" && !trail.length) &&
  !suspects.some(({ code }) => code === "backwards-relay");

const mayBeMeant = (slip: Suspect): slip is Suspect & { code: "idle-coil" } =>
  slip.code === "idle-coil" && slip.mayBeDelay;

/** One wire that reads 0 because nothing drives it, which may be just what was wanted. */
const isOpenEnd = (slip: Suspect): boolean =>
  mayBeMeant(slip) || slip.code === "idle-input" && slip.nets.length === 1;

/** The board's own slips come first, then those one part down, and so on. */
function slipsBehind(circuit: Circuit, behind: Set<number>, isSound: (id: string) => boolean): Suspect[] {
  const found: Suspect[] = [], trails: Trail[] = [[]];
  for (const trail of trails) {
    const interior = interiorAt(circuit, trail);
    for (const slip of slipsOf(interior.circuit)) {
      const nets = slip.nets.map(interior.outerNet);
      if (nets.some((net) => behind.has(net))) found.push({ ...slip, nets, trail: trailOf(interior) });
    }
    if (found.length >= ENOUGH) break;
    for (const { placement, rect, inside } of partsFeeding(interior, behind)) {
      if (!isSound(placement.componentId) && hasSlips(inside!.circuit)) trails.push([...trail, rect]);
    }
  }
  return found;
}

/** That nothing drives a wire is no news once the relay that should has been found facing the wrong way. */
function withoutEchoes(slips: Suspect[]): Suspect[] {
  const explained = new Set(slips.flatMap(({ code, nets }) => code === "backwards-relay" ? nets : []));
  return slips.filter(({ code, nets }) =>
    code === "backwards-relay" || !nets.every((net) => explained.has(net))
  );
}

const knownToHaveSlips = new WeakMap<Circuit, boolean>();

/** At any depth. A part has one circuit for all of its copies, so this spares opening each. */
function hasSlips(circuit: Circuit): boolean {
  const has = knownToHaveSlips.get(circuit) ??
    (slipsOf(circuit).length > 0 ||
      circuit.instances.some(({ inside }) => inside && hasSlips(inside.circuit)));
  knownToHaveSlips.set(circuit, has);
  return has;
}

/** For each net, whether a 1 on it would mend a wrong bit of a step and spoil no right one. Each gets a copy to itself. */
function helpedByOne(netlist: Netlist, order: Int32Array, nets: number[], failed: Step): boolean[] {
  const distinct = [...new Set(nets)];
  const sim = new OrderedSim({ ...netlist, inputs: Int32Array.of(...netlist.inputs, ...distinct) }, order);
  const inEveryCopy = netlist.inputs.map((_, bit) => failed.inputs >> bit & 1 ? -1 : 0);
  sim.stepWords(Int32Array.of(...inEveryCopy, ...distinct.map((_, copy) => 1 << copy)));
  const wrongBits = failed.expected ^ failed.actual;
  return nets.map((net) => {
    const copy = distinct.indexOf(net);
    const outputs = netlist.outputs.reduce((bits, out, bit) => bits | (sim.high[out] >> copy & 1) << bit, 0);
    const changed = (outputs ^ failed.actual) & failed.checked;
    return changed !== 0 && (changed & ~wrongBits) === 0;
  });
}
