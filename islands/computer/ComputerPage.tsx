import { computed, effect, type ReadonlySignal, signal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { assemble, type Assembly } from "../../lib/computer/assemble.ts";
import type { Reading } from "../../lib/inspect/live.ts";
import type { Circuit } from "../../lib/game/circuit.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { Inspection } from "../inspect/inspection.ts";
import { LiveView } from "../inspect/Viewer.tsx";
import { tableOf, text } from "../shell/settings.ts";
import { SheetHead } from "../shell/SheetHead.tsx";
import { Shell } from "../shell/Shell.tsx";
import { Code } from "./Code.tsx";
import { Controls, Registers } from "./Controls.tsx";
import { chosen, cpu, CpuChoice } from "./CpuChoice.tsx";
import { Keypad, Memory, Screen } from "./Devices.tsx";
import { open, opened, source } from "./programs.ts";
import { Runner } from "./runner.ts";

const assembly = computed(() => assemble(source.value));
const running = signal<Runner | undefined>(undefined);

export function switchOn(query: URLSearchParams): void {
  const runner = new Runner();
  chosen.value = query.get("cpu") ?? undefined;
  open(query.has("example") ? `example:${query.get("example")}` : undefined);
  // As text, so that a change to a comment doesn't restart the machine.
  const bytes = computed(() => assembly.value.mistakes.length ? "" : assembly.value.bytes.join());
  effect(() => runner.load(cpu.value.circuit, bytes.value ? assembly.peek().bytes : new Uint8Array()));
  effect(() => {
    if ("example" in opened.value) runner.speed.value = opened.value.example.speed;
  });
  running.value = runner;
  if (query.has("example")) void runner.run();
}

export function ComputerPage(): JSX.Element {
  const t = tableOf(COMPUTER_TEXT).page, title = text.value.shell.computer;
  return (
    <Shell page="computer" title={title}>
      <main class="computer">
        <SheetHead title={title} about={t.about}>
          <CpuChoice />
        </SheetHead>
        {running.value && <Machine runner={running.value} assembly={assembly} />}
      </main>
    </Shell>
  );
}

function Machine({ runner, assembly }: { runner: Runner; assembly: ReadonlySignal<Assembly> }): JSX.Element {
  const t = tableOf(COMPUTER_TEXT).page, showsMemory = useSignal(false);
  const canRun = useComputed(() => assembly.value.mistakes.length === 0).value;
  return (
    <>
      <Controls runner={runner} canRun={canRun} />
      <div class="devices">
        <Screen runner={runner} />
        <Keypad runner={runner} />
        <Registers runner={runner} />
      </div>
      <Code runner={runner} assembly={assembly} />
      <Board key={cpu.value} runner={runner} {...cpu.value} />
      <div class="folds">
        <details onToggle={({ currentTarget }) => showsMemory.value = currentTarget.open}>
          <summary>{t.memory}</summary>
          {showsMemory.value && <Memory runner={runner} />}
        </details>
        <details>
          <summary>{t.language}</summary>
          <dl class="guide">
            {t.guide.map(([code, meaning]) => (
              <div key={code}>
                <dt>{code}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </details>
      </div>
    </>
  );
}

function Board({ runner, circuit, name }: { runner: Runner; circuit: Circuit; name: string }): JSX.Element {
  const inspection = useMemo(() => {
    const reading = computed((): Reading | undefined =>
      runner.state.value?.circuit === circuit ? { ...runner.state.value, outcome: "rest" } : undefined
    );
    return new Inspection(signal(runner.spec), signal(circuit), { drivenBy: reading });
  }, []);
  useEffect(() => inspection.dispose, []);
  return (
    <div class="viewer">
      <LiveView inspection={inspection} name={name} />
    </div>
  );
}
