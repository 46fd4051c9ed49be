import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Costs } from "../many-cpus.ts";
import type { Figure } from "../measure.ts";

function costsOf(count: number): Costs {
  const script = fileURLToPath(new URL("../many-cpus.ts", import.meta.url));
  return JSON.parse(
    execFileSync(Deno.execPath(), ["run", "--allow-all", script, `${count}`], { encoding: "utf8" }),
  );
}

export default function* (): Iterable<Figure> {
  const one = costsOf(1), ten = costsOf(10);
  const ratio = (what: string, value: number): Figure => ({ what, value, unit: "×", goal: { atMost: 12 } });
  yield { what: "One CPU, the runs before the proof", value: one.verdictMilliseconds, unit: "ms" };
  yield { what: "Ten CPUs, the runs before the proof", value: ten.verdictMilliseconds, unit: "ms" };
  yield ratio("Ten against one, time of a verdict", ten.verdictMilliseconds / one.verdictMilliseconds);
  yield ratio("Ten against one, time of a clock cycle", one.cyclesPerSecond / ten.cyclesPerSecond);
  yield { what: "Ten CPUs, peak memory", value: ten.peakMegabytes, unit: "MB", goal: { atMost: 256 } };
  yield ratio("Ten against one, peak memory", ten.peakMegabytes / one.peakMegabytes);
}
