import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Session } from "../../lib/app/session/session.ts";
import { orientFragment } from "../../lib/editor/arrange.ts";
import { fragmentOfPart } from "../../lib/editor/fragment.ts";
import { ADVICE, type Advice, adviceFor, LESSONS } from "../../lib/editor/tutorial.ts";
import { area } from "../../lib/game/model.ts";
import { TUTORIAL_TEXT } from "../../lib/i18n/generated/tutorial.ts";
import { app } from "../kit/app.ts";
import { Prose } from "../kit/controls.tsx";
import { tableOf } from "../kit/text.ts";
import "../styles/learning.css";

/** One sentence at a time on the first stage. The style sheet rings the control that it speaks of. */
export function Coach({ session }: { session: Session }): JSX.Element {
  const t = tableOf(TUTORIAL_TEXT).tutorial;
  const hasFlipped = useSignal(false),
    advice = useSignal<Advice>("takeConstant");
  const passes = useComputed(() => session.check.report.value?.verdict === "pass");
  const inputs = useComputed(() => session.inspection.reading.value.inputs);
  const hasTipped = useRef(false);
  useSignalEffect(() => {
    // The relay is first handed over pointing up, so that there is a reason to turn it.
    if (advice.value !== "placeRelay" || hasTipped.current) return;
    hasTipped.current = true;
    const { editor } = session, relay = fragmentOfPart("relay-on", editor.context);
    editor.choose({
      kind: "place",
      fragment: orientFragment(relay, { rotation: 3, mirror: false }, editor.context),
    });
  });
  useSignalEffect(() => {
    void inputs.value;
    // A flip teaches something only once the circuit answers it.
    if (passes.peek()) hasFlipped.value = true;
  });
  useSignalEffect(() => {
    // While a verdict is on its way, the last advice stands.
    if (!session.check.report.value) return;
    advice.value = adviceFor({
      circuit: session.circuit.value,
      tool: session.state.value.tool,
      passes: passes.value,
      hasFlipped: hasFlipped.value,
      startArea: area(session.stage.startSize),
    });
  });
  const lesson = LESSONS.indexOf(ADVICE[advice.value]);
  return (
    <>
      <span class="lesson" data-advice={advice.value}>
        {lesson + 1}
        <small>/{LESSONS.length}</small>
      </span>
      <div aria-live="polite">
        <Prose>{t.advice[advice.value]}</Prose>
      </div>
      <button type="button" onClick={() => app.tutorial.end()}>{t.skip}</button>
    </>
  );
}
