// What to tell a player whose small board fails, beyond what went wrong: what the circuit lacks, and the change that
// would mend it. A board that is more than two changes from passing gets no mend, so nobody is handed the answer.
import { type Circuit, Expander } from "../game/circuit.ts";
import { driversOf } from "../game/explain/drivers.ts";
import { netsBehind } from "../game/explain/paths.ts";
import type { Place } from "../game/explain/places.ts";
import { slipsOf } from "../game/explain/slips.ts";
import type { Design, PartLookup } from "../game/model.ts";
import { netlistOf, signalOrder } from "../game/netlist.ts";
import { HIGH, LiteralSim } from "../game/sim/literal.ts";
import { Specification, type Stage } from "../game/stage.ts";
import type { Run, Work } from "../game/verify/report.ts";
import type { Change } from "./changes.ts";
import { type Connections, connectionsOf } from "./connections.ts";
import { findMend } from "./search.ts";
import { type Mend, mendOf } from "./telling.ts";

export type Lack =
  /** It has no path to any output. */
  | { code: "unused-input"; pin: string }
  /** The stage remembers, and the board has no feedback. */
  | { code: "no-loop"; pin: string }
  /** The output should be 0. `from` is what gives it a 1. */
  | { code: "stray-one"; pin: string; from: Place }
  /** The output should be 1, and none of the relays that lead to it gives one. */
  | { code: "missing-one"; pin: string };

export interface Diagnosis {
  lacks: Lack[];
  mend?: Mend;
  /** What to point at on the board. */
  places: Place[];
}

/** Listing the changes to a board takes time of its own, which grows with the square of this. */
const MAX_ELEMENTS = 32;

export function* diagnose(stage: Stage, design: Design, parts: PartLookup, failure: Run): Work<Diagnosis> {
  const spec = new Specification(stage), expander = new Expander(parts), circuit = expander.board(design);
  const board = connectionsOf(circuit), lacks = lacksOfCircuit(spec, circuit);
  if (board && board.elements.length <= MAX_ELEMENTS) {
    const changes = yield* findMend(spec, board, expander, failure);
    // A delay can get the textbook's latch started, but its cause already points to a far smaller circuit.
    const isDetour = changes[0]?.code === "delay" && failure[0].fault === "oscillation";
    if (changes.length && !isDetour) return withMend(circuit, board, changes, lacks);
  }
  if (lacks.length || spec.behaviour.kind !== "memoryless") return { lacks, places: [] };
  const ofStep = lacksOfStep(spec, circuit, failure);
  return { lacks: ofStep, places: ofStep.flatMap((lack) => lack.code === "stray-one" ? lack.from : []) };
}

function withMend(circuit: Circuit, board: Connections, changes: Change[], lacks: Lack[]): Diagnosis {
  const { mend, rects } = mendOf(circuit, board, changes);
  // A relay that faces the wrong way cuts off all that is behind it, which is no news once that is said.
  const isExplained = mend.change.code === "turn-round";
  return { lacks: isExplained ? [] : lacks, mend, places: rects.map((rect) => ({ trail: [], rect })) };
}

function lacksOfCircuit(spec: Specification, circuit: Circuit): Lack[] {
  const netlist = netlistOf(circuit, spec.inputs, spec.outputs), used = netsBehind(circuit, netlist.outputs);
  // Until something drives every output, everything is lacking, and a slip says so.
  if (slipsOf(circuit).some(({ code }) => code === "undriven-output")) return [];
  const lacks = spec.inputs.fields.filter(({ shift }) => !used.has(netlist.inputs[shift]))
    .map(({ name }): Lack => ({ code: "unused-input", pin: name }));
  const remembers = spec.behaviour.kind === "latch" || spec.behaviour.kind === "clocked";
  if (remembers && signalOrder(netlist)) lacks.push({ code: "no-loop", pin: spec.outputs.fields[0].name });
  return lacks;
}

/** For the first output that is wrong in the step that failed. */
function lacksOfStep(spec: Specification, circuit: Circuit, failure: Run): Lack[] {
  const { fault, inputs, expected, actual, checked } = failure[failure.length - 1];
  const field = spec.outputs.fields.find(({ mask, width }) =>
    width === 1 && mask & (expected ^ actual) & checked
  );
  if (fault !== "wrong-output" || !field) return [];
  if (expected & field.mask) return [{ code: "missing-one", pin: field.name }];

  const sim = new LiteralSim(netlistOf(circuit, spec.inputs, spec.outputs));
  for (const step of failure) sim.step(step.inputs);
  const moment = { circuit, layout: spec.inputs, inputs, levels: sim.values };
  const source = driversOf(moment, sim.netlist.outputs[field.shift]).find(({ level }) => level === HIGH);
  return source?.kind === "relay" ? [{ code: "stray-one", pin: field.name, from: source.place }] : [];
}
