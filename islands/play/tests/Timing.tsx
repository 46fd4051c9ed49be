import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../../../lib/app/session/session.ts";
import { isShowingCause } from "../../../lib/app/session/show-cause.ts";
import { clamp } from "../../../lib/game/points.ts";
import { Tracer } from "../../../lib/inspect/traces.ts";
import { describeStep } from "../../../lib/i18n/reasons.ts";
import { explanationContextOf } from "../../inspect/explanation.ts";
import { app } from "../../kit/app.ts";
import { text } from "../../kit/text.ts";
import { ROW, Waveforms } from "./Waveforms.tsx";

const COLUMN = { single: 28, decimal: 34, signed: 40, hex: 40, binary: 70 };

/** A timing diagram of the failure, a script or the player's own steps, with the board following. */
export function Timing({ session, scripts }: { session: Session; scripts: number[][] }): JSX.Element {
  const { inspection, spec } = session, t = text.value.inspect;
  const failure =
    useComputed(() =>
      session.check.cause.value && session.check.report.value?.failure?.map((step) => step.inputs)
    ).value;
  // Scrubbing back through one's own steps must not forget the later ones.
  const mine = useSignal(inspection.steps.peek());
  const choice = useSignal<string | undefined>(undefined);
  useSignalEffect(() => {
    if (inspection.isShowingTest.value) return;
    mine.value = inspection.steps.value;
    if (inspection.steps.value.length > 1) choice.value = "mine";
  });
  useSignalEffect(() => {
    if (isShowingCause(session)) {
      choice.value = choice.peek() === "mine" && !scripts.length ? "mine" : "failure";
    }
  });
  const runs = [
    ...failure && scripts.length ? [{ id: "failure", label: t.failingRun, steps: failure }] : [],
    ...scripts.map((steps, i) => ({ id: `script ${i}`, label: t.script(i + 1, scripts.length), steps })),
    { id: "mine", label: t.myRun, steps: mine.value },
  ];
  const { id, steps } = runs.find((run) => run.id === choice.value) ?? runs[0];
  const circuit = session.circuit.value, pinned = inspection.pinned.value;
  const tracer = useMemo(() => new Tracer(spec, circuit, pinned), [spec, circuit, pinned]);
  const { run, traces } = useMemo(() => tracer.trace(steps), [tracer, steps]);

  const current = inspection.stepShownOf(steps);
  const column = COLUMN[traces.some((trace) => trace.width === 8) ? app.settings.notation.value : "single"];
  const scroller = useRef<HTMLDivElement>(null);
  const scrolled = useSignal(0), width = useSignal(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => width.value = contentRect.width);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const box = scroller.current!;
    if (current >= 0) {
      box.scrollLeft = clamp(
        box.scrollLeft,
        (current + 2) * column - box.clientWidth,
        (current - 1) * column,
      );
    }
    scrolled.value = box.scrollLeft;
  }, [current, column, steps.length]);
  const scrub = (event: MouseEvent): void => {
    const x = event.clientX - scroller.current!.firstElementChild!.getBoundingClientRect().left;
    const step = clamp(Math.floor(x / column), 0, steps.length - 1);
    if (step !== current || !inspection.isShowingTest.value) inspection.showStep(steps, step);
  };

  return (
    <div class="timing">
      <div class="segmented">
        {runs.map((run) => (
          <button
            key={run.id}
            type="button"
            aria-pressed={run.id === id}
            onClick={() => choice.value = run.id}
          >
            {run.label}
          </button>
        ))}
      </div>
      <div class="diagram">
        <ul>
          {traces.map(({ name, probe, expected }, i) => (
            <li key={i} style={{ height: `${ROW}px` }} class={expected && "output"}>
              {probe
                ? (
                  <button
                    type="button"
                    title={t.unpin}
                    onClick={() =>
                      inspection.pinned.value = pinned.filter((other) => other !== probe)}
                  >
                    {probe.lostFrom ? <s>{name}</s> : name} ×
                  </button>
                )
                : name}
            </li>
          ))}
        </ul>
        <div
          ref={scroller}
          tabIndex={0}
          role="group"
          aria-label={t.timing}
          onScroll={({ currentTarget }) => scrolled.value = currentTarget.scrollLeft}
          onClick={scrub}
          onMouseMove={(event) => event.buttons === 1 && event.target !== scroller.current && scrub(event)}
        >
          <Waveforms
            traces={traces}
            run={run}
            current={current}
            column={column}
            scrolled={scrolled}
            width={width.value}
            showsResults={!session.check.isBlank.value}
          />
        </div>
      </div>
      <input
        type="range"
        min={1}
        max={steps.length}
        value={Math.max(current, 0) + 1}
        aria-label={t.step}
        onInput={({ currentTarget }) => inspection.showStep(steps, currentTarget.valueAsNumber - 1)}
      />
      <p class="step-note">
        {current < 0 ? t.legend : (
          <>
            <b>{t.stepOf(current + 1, steps.length)}</b>{" "}
            {describeStep(explanationContextOf(session.inspection), steps, current)}
          </>
        )}
      </p>
    </div>
  );
}
