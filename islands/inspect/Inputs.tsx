import { useSignal } from "@preact/signals";
import { Pause, Play, Power, Snail, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import { readField } from "../../lib/game/pins.ts";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { ByteField } from "./ByteField.tsx";
import type { Inspection } from "../../lib/app/inspection.ts";

const HALF_PERIOD_MS = 500;

/** The switches and lamps of the live circuit, for when its pins are too small or too far apart. */
export function Inputs({ inspection }: { inspection: Inspection }): JSX.Element {
  const { spec } = inspection, t = text.value.play;
  const { inputs, outputs, outcome, slow } = inspection.reading.value, id = useId();
  useEffect(() => inspection.busPressed.listen((name) => document.getElementById(id + name)?.focus()), [
    inspection,
  ]);
  return (
    <div class="inputs" data-repeats role="group" aria-label={t.liveCircuit}>
      <IconButton icon={Power} label={t.powerCycle} onClick={() => inspection.powerCycle()} />
      <IconButton
        icon={Snail}
        label={text.value.inspect.slowMotion}
        pressed={slow !== undefined}
        onClick={() => inspection.round.value = slow ? undefined : 1}
      />
      {spec.clock !== 0 && <Clock inspection={inspection} />}
      {spec.inputs.fields.map((field) => {
        const { name } = field, value = readField(field, inputs);
        if (field.width === 8) {
          return (
            <ByteField
              key={name}
              id={id + name}
              name={name}
              value={value}
              onValue={(byte) => inspection.setInput(name, byte)}
            />
          );
        }
        return (
          <button
            key={name}
            type="button"
            class="switch"
            aria-pressed={value === 1}
            onClick={() => inspection.flipInput(name)}
          >
            {name}
          </button>
        );
      })}
      {spec.outputs.bits > 0 && <span class="towards" aria-hidden="true">→</span>}
      {spec.outputs.fields.map((field) => (
        <span
          key={field.name}
          class={readField(field, outputs) ? "lamp lit" : "lamp"}
          data-output={field.name}
        >
          {field.name} <b>{readField(field, outputs)}</b>
        </span>
      ))}
      {outcome !== "rest" && <span class="badge bad">{text.value.verdicts[outcome]}</span>}
    </div>
  );
}

function Clock({ inspection }: { inspection: Inspection }): JSX.Element {
  const isRunning = useSignal(false), t = text.value.play;
  const isShowingTest = inspection.isShowingTest.value;
  useEffect(() => {
    if (!isRunning.value) return;
    const timer = setInterval(() => inspection.flipInput("clk"), HALF_PERIOD_MS);
    return () => clearInterval(timer);
  }, [isRunning.value]);
  useEffect(() => {
    if (isShowingTest) isRunning.value = false;
  }, [isShowingTest]);
  const cycle = (): void => {
    isRunning.value = false;
    for (const level of [0, 1, 0]) inspection.setInput("clk", level);
  };
  return (
    <>
      <IconButton icon={StepForward} label={t.stepClock} onClick={cycle} />
      <IconButton
        icon={isRunning.value ? Pause : Play}
        label={isRunning.value ? t.stopClock : t.runClock}
        onClick={() => isRunning.value = !isRunning.value}
      />
    </>
  );
}
