import { batch } from "@preact/signals-core";
import { boundsOf } from "../../editor/fragment.ts";
import { rectWithin, type Trail } from "../../game/explain/places.ts";
import { padded } from "../../game/model.ts";
import type { Session } from "./session.ts";

/** On a board with a longer side than this, showing a cause zooms in to about this many cells. */
const READABLE_SIDE = 32;

const failingInputs = ({ check }: Session): number[] | undefined =>
  check.report.value?.failure?.map((step) => step.inputs);

/** Whether the board is in the very step that gave the verdict. On the workbench a cause is always of the present step. */
export function isShowingCause(session: Session): boolean {
  if (!session.tested) return session.check.cause.value !== undefined;
  const steps = failingInputs(session), { inspection } = session;
  return !!steps && inspection.isShowingTest.value && inspection.stepShownOf(steps) === steps.length - 1;
}

/** Puts the board in the step that failed, and brings what is to blame into view. */
export function showCause(session: Session, trail: Trail = []): void {
  const { check, inspection, screen } = session, steps = failingInputs(session), cause = check.cause.value;
  batch(() => {
    screen.panel.value = "tests";
    inspection.look(trail);
    if (steps) inspection.showStep(steps, steps.length - 1);
    const interior = inspection.interior.value, { width, height } = interior.circuit.design;
    // A wrong output has to be traced back across the board, so that stays in view.
    if (cause?.fault === "wrong-output" || Math.max(width, height) <= READABLE_SIDE) return;
    const rects = cause
      ? cause.places.flatMap((place) => rectWithin(interior, place) ?? [])
      : check.report.value?.problems.slice(0, 1).flatMap((problem) => problem.at ?? []) ?? [];
    if (rects.length) inspection.camera.value = padded(boundsOf(rects), READABLE_SIDE / 4);
  });
}
