import "../styles/lap.css";
import { useSignal } from "@preact/signals";
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clearForLap, stopsOfLap } from "../../lib/app/session/lap.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { text } from "../kit/text.ts";

const STOP_MS = 300;

/** A few of the tests run on the board, which then folds into its part. It is modal, so the board can't change meanwhile. */
export function Lap({ session, onEnd }: { session: Session; onEnd(): void }): JSX.Element {
  const t = text.value.shell.lap, dialog = useRef<HTMLDialogElement>(null);
  const stops = useMemo(() => stopsOfLap(session.check.report.peek()?.runs ?? []), []);
  const shown = useSignal(0), isFolding = useSignal(false);
  useLayoutEffect(() => {
    const element = dialog.current!, restore = clearForLap(session.inspection);
    element.showModal();
    return () => {
      element.close();
      restore();
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => {
      const stop = stops[shown.value];
      if (stop) {
        session.inspection.showStep(stop.steps, stop.index);
        shown.value++;
      } else isFolding.value = true;
    }, STOP_MS);
    return () => clearTimeout(timer);
  }, [shown.value]);
  return (
    <dialog ref={dialog} class="lap" aria-label={t.title} onCancel={onEnd} onClick={onEnd}>
      <div class="lap-lamps">
        {stops.map((_, i) => <Check key={i} class={i < shown.value ? "lit" : ""} size={20} aria-hidden />)}
        <button type="button">{t.skip}</button>
      </div>
      {isFolding.value && <Folding session={session} onEnd={onEnd} />}
    </dialog>
  );
}

/** A copy of the board, laid over it. A glass lid closes on it, and it shrinks to where the dialog will show the part. */
function Folding({ session, onEnd }: { session: Session; onEnd(): void }): JSX.Element {
  const { left, top, width, height } = useMemo(
    () => document.querySelector(".viewport .surface")!.getBoundingClientRect(),
    [],
  );
  const side = Math.max(width, height);
  return (
    <div
      class="folding"
      style={{
        left: `${left}px`,
        top: `${top}px`,
        width: `${width}px`,
        height: `${height}px`,
        "--side": side,
      }}
      onAnimationEnd={({ animationName }) => {
        if (animationName === "fold-away") onEnd();
      }}
    >
      <Thumbnail circuit={session.circuit.peek()} bare />
      <b>{session.stage.name}</b>
    </div>
  );
}
