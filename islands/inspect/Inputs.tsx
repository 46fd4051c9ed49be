import { useSignal } from "@preact/signals";
import { Pause, Play, Power, Snail, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect } from "preact/hooks";
import { type PinField, readField } from "../../lib/game/pins.ts";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { ByteField } from "./ByteField.tsx";
import type { Inspection } from "../../lib/app/inspection.ts";

const HALF_PERIOD_MS = 500;
/** As many switches as fit in one row on a phone, beside the power and the clock. */
const QUICK_SWITCHES = 3;

/** One row, for a small screen: the power, the clock, and the switches if they are few. */
export function QuickInputs({ inspection }: { inspection: Inspection }): JSX.Element {
  const { inputs, clock } = inspection.spec;
  const switches = inputs.fields.filter(({ name, width }) => width === 1 && !(clock && name === "clk"));
  const fits = switches.length <= QUICK_SWITCHES - (clock ? 1 : 0);
  return (
    <div class="inputs" data-repeats role="group" aria-label={text.value.play.liveCircuit}>
      <Transport inspection={inspection} />
      {fits && switches.map((field) => <Switch key={field.name} inspection={inspection} field={field} />)}
    </div>
  );
}

/** The switches and lamps of the live circuit, for when its pins are too small or too far apart. */
export function Inputs({ inspection }: { inspection: Inspection }): JSX.Element {
  const { spec } = inspection, { inputs, outputs, outcome } = inspection.reading.value, id = useId();
  const pressed = useSignal<{ name: string } | undefined>(undefined);
  useEffect(() => inspection.busPressed.listen((name) => pressed.value = { name }), [inspection]);
  const isRunning = inspection.isClockRunning.value && spec.clock !== 0;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => inspection.flipInput("clk"), HALF_PERIOD_MS);
    return () => clearInterval(timer);
  }, [inspection, isRunning]);
  // After drawing, since the same press may be what brings the field into view.
  useLayoutEffect(() => {
    if (pressed.value) document.getElementById(id + pressed.value.name)?.focus();
  }, [pressed.value]);
  return (
    <div class="inputs" data-repeats role="group" aria-label={text.value.play.liveCircuit}>
      <Transport inspection={inspection} />
      {spec.inputs.fields.map((field) =>
        field.width === 1 ? <Switch key={field.name} inspection={inspection} field={field} /> : (
          <ByteField
            key={field.name}
            id={id + field.name}
            name={field.name}
            value={readField(field, inputs)}
            onValue={(byte) => inspection.setInput(field.name, byte)}
          />
        )
      )}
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

function Switch({ inspection, field }: { inspection: Inspection; field: PinField }): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      aria-pressed={readField(field, inspection.reading.value.inputs) === 1}
      onClick={() => inspection.flipInput(field.name)}
    >
      {field.name}
    </button>
  );
}

function Transport({ inspection }: { inspection: Inspection }): JSX.Element {
  const t = text.value, isSlow = inspection.round.value !== undefined;
  return (
    <>
      <IconButton icon={Power} label={t.play.powerCycle} onClick={() => inspection.powerCycle()} />
      <IconButton
        icon={Snail}
        label={t.inspect.slowMotion}
        pressed={isSlow}
        onClick={() => inspection.round.value = isSlow ? undefined : 1}
      />
      {inspection.spec.clock !== 0 && <Clock inspection={inspection} />}
    </>
  );
}

function Clock({ inspection }: { inspection: Inspection }): JSX.Element {
  const isRunning = inspection.isClockRunning, t = text.value.play;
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
