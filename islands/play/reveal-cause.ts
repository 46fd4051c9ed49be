import type { Session } from "../../lib/app/session/session.ts";
import { showCause } from "../../lib/app/session/show-cause.ts";
import type { Trail } from "../../lib/game/explain/places.ts";

export function revealCause(session: Session, trail?: Trail): void {
  showCause(session, trail);
  requestAnimationFrame(scrollToFindings);
}

export function scrollToFindings(): void {
  document.querySelector(".findings")?.scrollIntoView({ block: "nearest" });
}
