import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Expander } from "../../../lib/game/circuit.ts";
import { MAX_DEPTH } from "../../../lib/game/limits.ts";
import { verify } from "../../../lib/game/verify/verify.ts";
import { LiveBoard } from "../../../lib/inspect/live.ts";
import cpu8 from "../../../stages/cpu8/stage.ts";
import { chainAsCpu, CPU_SPEC, PARTS } from "../boards.ts";
import { bestOf, type Figure } from "../measure.ts";

function costsOfChain(buzzes: boolean): { verdict: number; live: number } {
  const design = chainAsCpu(128, { buzzes }), large = chainAsCpu(256, { buzzes });
  const expected = buzzes ? "oscillation" : "wrong-output";
  return {
    verdict: bestOf(3, () => assert.equal(verify(cpu8, new Expander(PARTS).board(design)).verdict, expected)),
    live: bestOf(3, () => new LiveBoard(CPU_SPEC, new Expander(PARTS).board(large)).read()),
  };
}

function peakMegabytes(levels: number): number {
  const script = fileURLToPath(new URL("../deep-part.ts", import.meta.url));
  return Number(
    execFileSync(Deno.execPath(), ["run", "--allow-all", script, `${levels}`], { encoding: "utf8" }),
  );
}

export default function* (): Iterable<Figure> {
  const ratio = (what: string, value: number, atMost: number): Figure => (
    { what, value, unit: "×", goal: { atMost } }
  );
  const calm = costsOfChain(false), buzzing = costsOfChain(true);
  yield ratio("A long chain with a buzzer against none, verdict", buzzing.verdict / calm.verdict, 3);
  yield ratio("The same, opening the live board", buzzing.live / calm.live, 3);
  yield ratio(
    "A full board 64 deep against unnested, peak memory",
    peakMegabytes(MAX_DEPTH) / peakMegabytes(0),
    1.5,
  );
}
