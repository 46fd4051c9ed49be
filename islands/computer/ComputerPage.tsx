import { computed, signal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Runner } from "../../lib/app/computer/runner.ts";
import type { Reading } from "../../lib/inspect/live.ts";
import type { Circuit } from "../../lib/game/circuit.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { Inspection } from "../../lib/app/inspection.ts";
import { OpenAll, OpenAllSwitch } from "../board/glass-state.ts";
import { LiveView } from "../inspect/Viewer.tsx";
import { tableOf, text } from "../kit/text.ts";
import { SheetHead } from "../kit/SheetHead.tsx";
import { Shell } from "../kit/Shell.tsx";
import { Failure } from "../kit/Warnings.tsx";
import { Code } from "./Code.tsx";
import { computer } from "./computer.ts";
import { Controls, Registers } from "./Controls.tsx";
import { CpuChoice } from "./CpuChoice.tsx";
import { Keypad, Memory, Screen } from "./Devices.tsx";

const openAll = new OpenAllSwitch("open-parts-of-computer", "on");

export function ComputerPage(): JSX.Element {
  const t = tableOf(COMPUTER_TEXT).page, title = text.value.shell.computer, { runner } = computer;
  return (
    <Shell
      page="computer"
      title={title}
      warnings={runner.hasFailed.value && (
        <Failure retry={() => runner.reset()}>{text.value.shell.loadFailed}</Failure>
      )}
    >
      <main class="computer">
        <SheetHead title={title} about={t.about}>
          <CpuChoice />
        </SheetHead>
        {computer.isOn.value && <Machine />}
      </main>
    </Shell>
  );
}

function Machine(): JSX.Element {
  const { runner, assembly, cpu } = computer;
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
      <Code />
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
      <OpenAll.Provider value={openAll}>
        <LiveView inspection={inspection} name={name} />
      </OpenAll.Provider>
    </div>
  );
}
