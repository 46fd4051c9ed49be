// What the verifier really checks, as digests to keep beside `RULES_VERSION`. Each stage's par board is verified
// while every expectation that the verifier asks for is noted, with its inputs.
import { readFileSync } from "node:fs";
import { digest } from "../../lib/format/identity.ts";
import { Expander } from "../../lib/game/circuit.ts";
import { type Netlist, netlistOf } from "../../lib/game/netlist.ts";
import { type Expectation, Specification, type Stage } from "../../lib/game/stage.ts";
import { readFixture } from "../../lib/game/testing/fixtures.ts";
import { finish, RULES_VERSION } from "../../lib/game/verify/report.ts";
import { verify, verifyNetlist } from "../../lib/game/verify/verify.ts";
import { ALL_STAGES, findStage } from "../../stages/index.ts";
import { findReference, referenceId } from "../../stages/references.ts";

export const CHECKED_FILE = new URL("../../fixtures/checked.json", import.meta.url);

export interface Checked {
  rulesVersion: number;
  /** A digest for each way that a stage is checked, and a verdict for each fixture board. */
  entries: Record<string, string>;
}

/** A walk of states takes its steps in an order that depends on the board, so it is told by which steps it takes. */
const MAX_WALKED_STEPS = 4096;

class Watched extends Specification {
  readonly distinct = new Set<string>();
  /** FNV-1a over words, as there are millions of steps. */
  inOrder = 0x811c9dc5;

  override next(stored: number, before: number, after: number): number {
    if (this.distinct.size < MAX_WALKED_STEPS) this.distinct.add(`${before} to ${after}`);
    return super.next(stored, before, after);
  }

  override expect(stored: number, inputs: number): Expectation {
    const expectation = super.expect(stored, inputs),
      words = [inputs, expectation.expected, expectation.checked];
    for (const word of words) this.inOrder = Math.imul(this.inOrder ^ word, 0x01000193);
    if (this.distinct.size < MAX_WALKED_STEPS) this.distinct.add(words.join());
    return expectation;
  }
}

/** One more relay, which feeds only itself, makes it a board with feedback. */
function withIdleLoop(netlist: Netlist): Netlist {
  const { netCount: net, relays: { coil, in: input, out, defaultOn } } = netlist;
  const longer = (nets: Int32Array): Int32Array => Int32Array.of(...nets, net);
  const relays = {
    coil: longer(coil),
    in: longer(input),
    out: longer(out),
    defaultOn: Uint8Array.of(...defaultOn, 0),
  };
  return { ...netlist, netCount: net + 1, relays };
}

export function digestOfChecks(stage: Stage, alter = (netlist: Netlist): Netlist => netlist): string {
  const { behaviour } = stage;
  // A long run is planned once for each object, and a plan that was made earlier would go unwatched.
  const afresh = "longRun" in behaviour && behaviour.longRun
    ? { ...behaviour, longRun: { ...behaviour.longRun } }
    : behaviour;
  const spec = new Watched({ ...stage, behaviour: afresh });
  const par = new Expander(findReference).part(findReference(referenceId("par", stage.id))!);
  const { verdict, basis } = finish(verifyNetlist(spec, alter(netlistOf(par, spec.inputs, spec.outputs))));
  const steps = basis?.kind === "states" ? [...spec.distinct].sort() : [spec.inOrder, basis?.count];
  return digest([stage.inputs, stage.outputs, stage.maxSide, verdict, basis?.kind, steps]);
}

export function checkedNow(): Checked {
  const entries: Checked["entries"] = {};
  for (const stage of ALL_STAGES) {
    entries[`stage ${stage.id}`] = digestOfChecks(stage);
    if (stage.behaviour.kind !== "memoryless") continue;
    entries[`stage ${stage.id}, with feedback`] = digestOfChecks(stage, withIdleLoop);
  }
  const { parts, lookup } = readFixture("rules"), expander = new Expander(lookup);
  for (const part of parts) {
    entries[`board ${part.id}`] = verify(findStage(part.stageId), expander.part(part)).verdict;
  }
  return { rulesVersion: RULES_VERSION, entries };
}

export const checkedAsRecorded = (): Checked => JSON.parse(readFileSync(CHECKED_FILE, "utf8"));

/** A new stage or board alters no verdict that anyone remembers, so only what both have is compared. */
export function changesBetween(recorded: Checked, now: Checked): string[] {
  return Object.keys(recorded.entries).filter((key) =>
    key in now.entries && now.entries[key] !== recorded.entries[key]
  );
}
