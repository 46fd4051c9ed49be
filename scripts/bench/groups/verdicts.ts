import assert from "node:assert/strict";
import { Expander } from "../../../lib/game/circuit.ts";
import type { Design } from "../../../lib/game/model.ts";
import type { Stage } from "../../../lib/game/stage.ts";
import type { Basis, Verdict } from "../../../lib/game/verify/report.ts";
import { verify } from "../../../lib/game/verify/verify.ts";
import alu8 from "../../../stages/alu8/stage.ts";
import cpu8 from "../../../stages/cpu8/stage.ts";
import { ALU, CPU, IDLE_LOOP, OSCILLATOR, PARTS, withPartBelow } from "../boards.ts";
import { bestOf, type Figure, millisecondsOf } from "../measure.ts";

const CASES: {
  what: string;
  stage: Stage;
  design: Design;
  gives: Basis["kind"] | Verdict;
  atMost: number;
}[] = [
  { what: "ALU, all 2,097,152 inputs", stage: alu8, design: ALU.design, gives: "inputs", atMost: 500 },
  {
    what: "ALU with one idle feedback loop",
    stage: alu8,
    design: withPartBelow(ALU.design, IDLE_LOOP),
    gives: "inputs-and-shuffled",
    atMost: 5000,
  },
  { what: "CPU, the runs before the proof", stage: cpu8, design: CPU.design, gives: "steps", atMost: 1000 },
  {
    what: "An oscillator on the CPU board",
    stage: cpu8,
    design: withPartBelow(CPU.design, OSCILLATOR),
    gives: "oscillation",
    atMost: 100,
  },
];

export default function* (): Iterable<Figure> {
  for (const { what, stage, design, gives, atMost } of CASES) {
    const judge = (): void => {
      const { basis, verdict } = verify(stage, new Expander(PARTS).board(design));
      assert.equal(basis?.kind ?? verdict, gives);
    };
    yield { what: `${what}, first`, value: millisecondsOf(judge), unit: "ms", goal: { atMost } };
    yield { what: `${what}, again`, value: bestOf(3, judge), unit: "ms", goal: { atMost } };
  }
}
