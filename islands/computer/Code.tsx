import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { CircleDot, FilePlus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { exampleKey, programKey } from "../../lib/app/computer/programs.ts";
import { EXAMPLES } from "../../lib/computer/examples.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { sentenceFor } from "../../lib/i18n/describe.ts";
import { IconButton, NameField } from "../kit/controls.tsx";
import { discard } from "../kit/discard.ts";
import { tableOf } from "../kit/text.ts";
import { CodeEditor } from "./code-editor.ts";
import { computer } from "./computer.ts";

/** Faster than this, following the current line would only make the code jump about. */
const FOLLOWS_UP_TO = 10;

export function Code(): JSX.Element {
  const { runner, assembly, programs } = computer;
  const { page: t, mistakes: sentences } = tableOf(COMPUTER_TEXT), box = useRef<HTMLDivElement>(null);
  const editor = useSignal<CodeEditor | undefined>(undefined), marked = useSignal<number[]>([]);
  useEffect(() => {
    marked.value = [];
    const created = editor.value = new CodeEditor(box.current!, programs.source.peek(), t.code, {
      edited: (source) => programs.change({ source }),
      breakpointsChanged: (lines) => marked.value = lines,
    });
    return () => created.view.destroy();
  }, [programs.opened.value, t]);

  // A breakpoint on a line with no instruction stops at the next one.
  useSignalEffect(() => {
    runner.breakpoints = new Set(
      marked.value.map((line) => assembly.value.lines.findIndex((from) => from >= line)),
    );
  });
  const line = useComputed(() => assembly.value.lines[runner.state.value?.registers.pc ?? 0]);
  useSignalEffect(() => {
    const view = editor.value,
      at = line.value,
      scrolls = !runner.isRunning.value || runner.speed.value <= FOLLOWS_UP_TO;
    const mistakes = assembly.value.mistakes.map((mistake) => ({
      ...mistake,
      message: sentenceFor(tableOf(COMPUTER_TEXT).mistakes, mistake),
    }));
    // CodeMirror takes no change while it is telling of one.
    queueMicrotask(() => {
      view?.showLine(mistakes.length ? undefined : at, scrolls && runner.state.peek()?.cycles !== 0);
      if (!runner.isRunning.peek()) view?.showMistakes(mistakes);
    });
  });

  const { bytes, mistakes: [mistake] } = assembly.value;
  return (
    <section class="code" aria-label={t.program}>
      <ProgramBar />
      <div class="editor" ref={box} />
      <div class="code-foot">
        <p role="status" class={mistake && "mistake"}>
          {mistake
            ? `${t.at(mistake.line, mistake.column)}: ${sentenceFor(sentences, mistake)}`
            : t.size(bytes.length)}
        </p>
        <IconButton
          icon={CircleDot}
          label={t.breakpoint}
          shortcut="F9"
          onClick={() => editor.value?.toggleBreakpoint()}
        />
      </div>
    </section>
  );
}

function ProgramBar(): JSX.Element {
  const { programs } = computer, t = tableOf(COMPUTER_TEXT).page;
  const own = programs.saved.value, current = programs.opened.value;
  const remove = (): Promise<void> =>
    discard({ kind: "program", id: own!.id }, {
      deleted: () => programs.open(""),
      restored: () => programs.open(programKey(own!)),
    });
  return (
    <div class="programs">
      <select
        aria-label={t.program}
        value={own ? programKey(own) : "example" in current ? exampleKey(current.example) : ""}
        onChange={({ currentTarget }) => programs.open(currentTarget.value)}
      >
        <optgroup label={t.examples}>
          {EXAMPLES.map((example) => (
            <option key={example.id} value={exampleKey(example)}>
              {tableOf(COMPUTER_TEXT).exampleNames[example.id]}
            </option>
          ))}
        </optgroup>
        {programs.own.length > 0 && (
          <optgroup label={t.mine}>
            {programs.own.map((program) => (
              <option key={program.id} value={programKey(program)}>{program.name}</option>
            ))}
          </optgroup>
        )}
      </select>
      {own && (
        <NameField
          key={own.id}
          label={t.name}
          value={own.name}
          onName={(name) => programs.change({ name })}
        />
      )}
      <IconButton
        icon={FilePlus}
        label={t.newProgram}
        onClick={() => programs.create(t.newProgram, t.blank)}
      />
      {own && <IconButton icon={Trash2} label={t.remove} onClick={remove} />}
    </div>
  );
}
