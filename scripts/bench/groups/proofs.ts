import assert from "node:assert/strict";
import { Expander } from "../../../lib/game/circuit.ts";
import type { Part, PartLookup } from "../../../lib/game/model.ts";
import { netlistOf } from "../../../lib/game/netlist.ts";
import { Specification } from "../../../lib/game/stage.ts";
import { finish } from "../../../lib/game/verify/report.ts";
import { verifyNetlist } from "../../../lib/game/verify/verify.ts";
import { prove } from "../../../lib/prove/prove.ts";
import { findStage } from "../../../stages/index.ts";
import { findReference, REFERENCES } from "../../../stages/references.ts";
import { CPU, PARTS } from "../boards.ts";
import { type Figure, millisecondsOf } from "../measure.ts";

/** Berkeley ABC's `dprove` took 5.9 s over these, and the goal is half of that. */
const COMPARED = ["record:cpu8", "par:cpu8", "record:ram4", CPU.id];

/** The runs, and the proof even where they leave no need of one, if the stage can have one. */
function timesOf(part: Part, lookup: PartLookup): { runs: number; proof?: number } {
  const spec = new Specification(findStage(part.stageId)!), { behaviour } = spec;
  const netlist = netlistOf(new Expander(lookup).part(part), spec.inputs, spec.outputs);
  const runs = millisecondsOf(() => assert.equal(finish(verifyNetlist(spec, netlist)).verdict, "pass"));
  if (behaviour.kind !== "memoryless" && !("formulas" in behaviour)) return { runs };
  return { runs, proof: millisecondsOf(() => assert.equal(finish(prove(spec, netlist)).kind, "proved")) };
}

export default function* (): Iterable<Figure> {
  let compared = 0;
  for (const part of [...REFERENCES.filter(({ stageId }) => findStage(stageId)), CPU]) {
    const { runs, proof } = timesOf(part, part === CPU ? PARTS : findReference);
    yield { what: `${part.id}, runs`, value: runs, unit: "ms" };
    if (proof === undefined) continue;
    yield { what: `${part.id}, proof`, value: proof, unit: "ms", goal: { atMost: 1000 } };
    if (COMPARED.includes(part.id)) compared += runs + proof;
  }
  yield {
    what: "Three CPUs and the record RAM, runs and proofs",
    value: compared,
    unit: "ms",
    goal: { atMost: 2950 },
  };
}
