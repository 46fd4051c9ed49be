// Finds what would mend a failing board by trying it: each change alone, and then two together, the likeliest first.
// A try is first held to the runs that earlier tries failed, which rules out nearly all within a few steps. The rest
// go to the verifier, so a mend that is named is one that passes.
import type { Expander } from "../game/circuit.ts";
import type { Netlist } from "../game/netlist.ts";
import { LiteralSim } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import type { Run, Work } from "../game/verify/report.ts";
import { faultOf } from "../game/verify/run.ts";
import { verifyNetlist } from "../game/verify/verify.ts";
import { netlistOfSchematic } from "../schematic/netlist.ts";
import { additions, type Change, rearrangements, removals, rewirings, withChange } from "./changes.ts";
import { type Connections, drivenNets } from "./connections.ts";

/** In relays built, over all tries. */
const BUDGET = 60_000;
/** A slice of the verifier's work counts as this many tries. */
const VERIFIER_COST = 4;

function* candidatesFor(board: Connections): Generator<Change[]> {
  for (const change of [...rearrangements(board), ...rewirings(board), ...removals(board)]) yield [change];
  // While an output has nothing on it, a new relay could be the whole answer.
  const driven = drivenNets(board);
  if (board.pins.every(({ name }) => driven.includes(name))) {
    for (const change of additions(board)) yield [change];
  }
  yield* twoChanges(board, rearrangements);
  yield* twoChanges(board, rewirings);
}

function* twoChanges(board: Connections, seconds: typeof rewirings): Generator<Change[]> {
  for (const first of rearrangements(board)) {
    for (const second of seconds(withChange(board, first))) yield [first, second];
  }
}

function failsRun(netlist: Netlist, run: Run): boolean {
  const sim = new LiteralSim(netlist);
  return run.some((step) => faultOf(sim.step(step.inputs), sim.outputs(), step));
}

/** The changes to make, in order, or none if the board is further from passing than that. It yields the share of the budget spent. */
export function* findMend(
  spec: Specification,
  board: Connections,
  expander: Expander,
  failure: Run,
  budget = BUDGET,
): Work<Change[]> {
  const failedRuns = [failure];
  let spent = 0;
  for (const changes of candidatesFor(board)) {
    const netlist = netlistOfSchematic(changes.reduce(withChange, board), spec, expander.parts, expander);
    const cost = netlist.relays.out.length + 1;
    spent += cost;
    if (spent > budget) break;
    yield spent / budget;
    if (failedRuns.some((run) => failsRun(netlist, run))) continue;

    const verifying = verifyNetlist(spec, netlist);
    let slice = verifying.next();
    for (; !slice.done; slice = verifying.next()) {
      spent += VERIFIER_COST * cost;
      if (spent > budget) return [];
      yield spent / budget;
    }
    if (slice.value.verdict === "pass") return changes;
    if (slice.value.failure) failedRuns.push(slice.value.failure);
  }
  return [];
}
