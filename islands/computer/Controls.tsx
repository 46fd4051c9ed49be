import { Pause, Play, RotateCcw, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { type Runner, SPEEDS } from "../../lib/app/computer/runner.ts";
import { describeDisagreement } from "../../lib/i18n/computer.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { IconButton } from "../kit/controls.tsx";
import { language, tableOf } from "../kit/text.ts";

export function Controls({ runner, canRun }: { runner: Runner; canRun: boolean }): JSX.Element {
  const t = tableOf(COMPUTER_TEXT).page, isRunning = runner.isRunning.value, speed = runner.speed.value;
  const Icon = isRunning ? Pause : Play, label = speed === Infinity ? t.flatOut : t.rate(speed);
  return (
    <div class="controls">
      <button
        type="button"
        class="primary"
        disabled={!canRun}
        onClick={() => isRunning ? runner.pause() : runner.run()}
      >
        <Icon size={16} aria-hidden /> {isRunning ? t.pause : t.run}
      </button>
      <IconButton
        icon={StepForward}
        label={t.step}
        labelled
        repeats
        disabled={!canRun}
        onClick={() => runner.step()}
      />
      <IconButton icon={RotateCcw} label={t.reset} labelled onClick={() => runner.reset()} />
      <div class="speed">
        <input
          type="range"
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed)}
          aria-label={t.speed}
          aria-valuetext={label}
          onInput={({ currentTarget }) => runner.speed.value = SPEEDS[currentTarget.valueAsNumber]}
        />
        <span>{label}</span>
      </div>
    </div>
  );
}

export function Registers({ runner }: { runner: Runner }): JSX.Element {
  const table = tableOf(COMPUTER_TEXT), t = table.page;
  const { registers = { a: 0, d: 0, pc: 0 }, cycles = 0, stop, disagreement } = runner.state.value ?? {};
  const figures = [["A", registers.a], ["D", registers.d], ["PC", registers.pc], [
    t.cycles,
    cycles.toLocaleString(language.value),
  ]];
  return (
    <div class="registers">
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-register={name}>{value}</dd>
          </div>
        ))}
      </dl>
      <p role="status" class={disagreement && "mistake"}>
        {disagreement
          ? describeDisagreement(table, disagreement)
          : stop && stop !== "disagreement" && t.stops[stop]}
      </p>
      <small>{runner.rate.value !== undefined && `${t.measured}: ${t.rate(runner.rate.value)}`}</small>
    </div>
  );
}
