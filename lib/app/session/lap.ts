import { batch } from "@preact/signals-core";
import type { Run } from "../../game/verify/report.ts";
import type { Inspection } from "../inspection.ts";

const MOST_STOPS = 8;

/** One step of a run, by the inputs of the whole run. */
export interface LapStop {
  steps: number[];
  index: number;
}

/** Every step of a few tests, or a few steps spread evenly over many. */
export function stopsOfLap(runs: readonly Run[]): LapStop[] {
  const all = runs.flatMap((run) => {
    const steps = run.map(({ inputs }) => inputs);
    return steps.map((_, index) => ({ steps, index }));
  });
  const length = Math.min(all.length, MOST_STOPS);
  return Array.from({ length }, (_, stop) => all[Math.ceil((stop + 1) * all.length / length) - 1]);
}

/** Brings the whole board into view for a lap. The result puts its inputs and the view back as the player had them. */
export function clearForLap(inspection: Inspection): () => void {
  const { steps, trail, camera, round, isShowingTest } = inspection;
  const was = {
    steps: steps.peek(),
    trail: trail.peek(),
    camera: camera.peek(),
    round: round.peek(),
    isShowingTest: isShowingTest.peek(),
  };
  round.value = undefined;
  inspection.look([]);
  return () =>
    batch(() => {
      inspection.showStep(was.steps, was.steps.length - 1);
      trail.value = was.trail;
      camera.value = was.camera;
      round.value = was.round;
      isShowingTest.value = was.isShowingTest;
    });
}
