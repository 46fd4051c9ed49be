import { CompiledSim } from "../../../lib/game/sim/compiled.ts";
import { EventSim } from "../../../lib/game/sim/event.ts";
import { LiteralSim } from "../../../lib/game/sim/literal.ts";
import { CPU, CPU_SPEC, cpuNetlist } from "../boards.ts";
import type { Figure } from "../measure.ts";
import { cyclesPerSecond, type Simulator } from "../program.ts";

export default function* (): Iterable<Figure> {
  const netlist = cpuNetlist(CPU.design);
  const best = (make: () => Simulator, cycles: number): number =>
    Math.max(...Array.from({ length: 5 }, () => cyclesPerSecond(make(), cycles)));
  const compiled = best(() => new CompiledSim(netlist, CPU_SPEC.clock), 1_000_000);
  const event = best(() => new EventSim(netlist), 50_000);
  const literal = best(() => new LiteralSim(netlist), 10_000);
  yield { what: "CPU, literal", value: literal, unit: "cycles/s" };
  yield { what: "CPU, by events", value: event, unit: "cycles/s" };
  yield { what: "CPU, compiled", value: compiled, unit: "cycles/s" };
  yield { what: "Compiled against literal", value: compiled / literal, unit: "×", goal: { atLeast: 12 } };
}
