import type { Cause } from "../../game/explain/cause.ts";
import { type Place, rectWithin } from "../../game/explain/places.ts";
import { slipsWithin } from "../../game/explain/in-view.ts";
import { isOnBoard, type Point } from "../../game/model.ts";
import { isShowingCause } from "./show-cause.ts";
import type { Session } from "./session.ts";

function citedPlaces(cause?: Cause): Place[] {
  if (!cause) return [];
  // A loop is named by its first relay.
  return cause.fault === "oscillation" ? cause.places.slice(0, cause.trouble ? 2 : 1) : cause.places;
}

/** The cells of the board in view that the words about a failure give by their coordinates. */
export function citedCells(session: Session): Point[] {
  const { check, inspection } = session, interior = inspection.interior.value;
  const malformed = interior.circuit.problems.flatMap(({ at }) => at ?? []);
  // A board that is only half built is full of slips, which are no help until the player asks.
  if (check.isUnfinished.value && !isShowingCause(session)) return malformed;
  const isOnThisBoard = ({ trail }: Place): boolean => trail.length === interior.through.length;
  const blamed = [...check.diagnosis.value?.places ?? [], ...citedPlaces(check.cause.value)].filter(
    isOnThisBoard,
  )
    .flatMap((place) => rectWithin(interior, place) ?? []);
  const slips = slipsWithin(interior, check.slips.value).filter(({ code }) => code !== "undriven-output");
  return [...malformed, ...blamed, ...slips.map(({ at }) => at)].filter((cell) =>
    isOnBoard(interior.circuit.design, cell)
  );
}
