import { ProgramExhibit, TestsExhibit } from "../../lib/app/computer/exhibit.ts";
import { Runner } from "../../lib/app/computer/runner.ts";
import type { Circuit } from "../../lib/game/circuit.ts";
import { Specification, type Stage } from "../../lib/game/stage.ts";
import { computerWorker } from "../computer/worker.ts";
import { app } from "../kit/app.ts";

/** A CPU runs a program, and any other board its tests. */
export function exhibitOf(stage: Stage, circuit: Circuit): ProgramExhibit | TestsExhibit {
  const spec = new Specification(stage), { clock } = app.surroundings;
  return stage === app.stages.cpu
    ? new ProgramExhibit(new Runner(spec, computerWorker, clock), circuit)
    : new TestsExhibit(spec, circuit, clock);
}
