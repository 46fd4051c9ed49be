import { useSignal } from "@preact/signals";
import { Workflow } from "lucide-preact";
import type { JSX } from "preact";
import { LEARNING_TEXT } from "../../lib/i18n/generated/learning.ts";
import { Dialog, Prose } from "../kit/controls.tsx";
import { lazy } from "../kit/lazy.tsx";
import { tableOf } from "../kit/text.ts";
import "../styles/learning.css";

const DiagramOfCpu = lazy(async () => (await import("../play/help/DiagramOfCpu.tsx")).DiagramOfCpu);

/** The fields of a calculation, with what each of their values means. */
const FIELDS = {
  "s1 s0": ["x=A y=D", "x=A y=M", "x=D y=A", "x=0 y=M"],
  "u o1 o0": ["x + y", "x + 1", "x − y", "x − 1", "x AND y", "x OR y", "x XOR y", "NOT x"],
};

function Field({ name, meanings }: { name: string; meanings: string[] }): JSX.Element {
  return (
    <div class="field-values">
      <code>{name}</code>
      <ul>
        {meanings.map((meaning, value) => (
          <li key={value}>
            <b>{value.toString(2).padStart(Math.log2(meanings.length), "0")}</b> {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Instructions(): JSX.Element {
  const t = tableOf(LEARNING_TEXT).cpu, showsBlocks = useSignal(false);
  return (
    <details class="idea" open>
      <summary>{t.instructions}</summary>
      <dl class="instructions">
        {t.table.map(([bits, effect]) => (
          <div key={bits}>
            <dt>{bits}</dt>
            <dd>
              <Prose>{effect}</Prose>
              {Object.entries(FIELDS).map(([name, meanings]) =>
                bits.includes(name) && <Field key={name} name={name} meanings={meanings} />
              )}
            </dd>
          </div>
        ))}
      </dl>
      <button type="button" onClick={() => showsBlocks.value = true}>
        <Workflow size={16} aria-hidden /> {t.blocks}
      </button>
      {showsBlocks.value && (
        <Dialog title={t.blocks} class="fitted" onClose={() => showsBlocks.value = false}>
          <DiagramOfCpu />
          <Prose>{t.aboutBlocks}</Prose>
        </Dialog>
      )}
    </details>
  );
}
