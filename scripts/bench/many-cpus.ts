// Usage: many-cpus.ts COUNT. It runs in a process of its own, so that the peak of memory is this board's.
import assert from "node:assert/strict";
import process from "node:process";
import { Expander } from "../../lib/game/circuit.ts";
import { CompiledSim } from "../../lib/game/sim/compiled.ts";
import { verify } from "../../lib/game/verify/verify.ts";
import cpu8 from "../../stages/cpu8/stage.ts";
import { CPU_SPEC, cpuNetlist, manyCpus, PARTS } from "./boards.ts";
import { bestOf } from "./measure.ts";
import { cyclesPerSecond } from "./program.ts";

export interface Costs {
  verdictMilliseconds: number;
  cyclesPerSecond: number;
  peakMegabytes: number;
}

const count = Number(Deno.args[0]), design = manyCpus(count), netlist = cpuNetlist(design);
// A CPU that the inputs don't reach would cost next to nothing.
const board = new Expander(PARTS).board(design);
for (const { inside } of board.instances) {
  for (const { name } of CPU_SPEC.inputs.fields) {
    assert.deepEqual(
      inside!.circuit.pinNets.get(name)!.map((net) => inside!.nets[net]),
      board.pinNets.get(name),
    );
  }
}
const rate = (): number => cyclesPerSecond(new CompiledSim(netlist, CPU_SPEC.clock), 200_000);
const judge = (): void => assert.equal(verify(cpu8, new Expander(PARTS).board(design)).verdict, "pass");
judge();
const firstRate = rate();
// Read before the repeats, whose garbage says nothing of what one board needs.
const peakMegabytes = process.resourceUsage().maxRSS / 1024;
const costs: Costs = {
  verdictMilliseconds: bestOf(3, judge),
  cyclesPerSecond: Math.max(firstRate, rate()),
  peakMegabytes,
};
console.log(JSON.stringify(costs));
