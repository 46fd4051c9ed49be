// What makes a sound. Each of these listens until its result is called.
import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Runner } from "../../lib/app/computer/runner.ts";
import type { Session } from "../../lib/app/session/session.ts";
import type { Specification } from "../../lib/game/stage.ts";
import type { Reading } from "../../lib/inspect/live.ts";
import { wakeSoundOnGesture, withSpeaker } from "./sound.ts";

type Stop = () => void;

function onChange<Value>(watched: ReadonlySignal<Value>, act: (before: Value, after: Value) => void): Stop {
  let last = watched.peek();
  return effect(() => {
    const before = last, after = last = watched.value;
    if (after !== before) untracked(() => act(before, after));
  });
}

/** An edit makes another circuit, whose nets can't be compared with the last one's, so only steps click. */
export function hearRelays(board: { spec: Specification; reading: ReadonlySignal<Reading> }): Stop {
  wakeSoundOnGesture();
  return onChange(board.reading, (before, after) => {
    const { spec } = board;
    if (before.circuit === after.circuit) withSpeaker((speaker) => speaker.step(spec, before, after));
  });
}

export function hearSession({ inspection, events, check }: Session): Stop {
  /** Unknown until the first verdict: a board that passes when it is opened is no news. */
  let wasPassing: boolean | undefined;
  const stops = [
    hearRelays(inspection),
    events.listen((event) => withSpeaker((speaker) => speaker.edit(event))),
    check.report.subscribe((report) => {
      if (!report) return;
      const isPassing = report.verdict === "pass";
      if (isPassing && wasPassing === false) withSpeaker((speaker) => speaker.cue("passed"));
      wasPassing = isPassing;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

export function hearMachine(runner: Runner): Stop {
  wakeSoundOnGesture();
  return onChange(runner.state, (before, after) => {
    if (!before || after?.circuit !== before.circuit || after.cycles <= before.cycles) return;
    const cycleSeconds = runner.isRunning.value ? 1 / runner.speed.value : Infinity;
    withSpeaker((speaker) => speaker.cycle(runner.spec, before, after, cycleSeconds));
  });
}
