import { computed, signal } from "@preact/signals";
import { type Example, EXAMPLES, sourceWithComments } from "../../lib/computer/examples.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import type { Program } from "../../lib/save/save.ts";
import { library, newId, store } from "../shell/save.ts";
import { recall, remember, tableOf } from "../shell/settings.ts";

/** What is in the editor. It is replaced, and the editor with it, only when another program is opened. */
export const opened = signal<{ example: Example } | { program: Program }>({ example: EXAMPLES[0] });
/** The player's own program as this tab last saved it. An example becomes one when it is first changed. */
export const saved = signal<Program | undefined>(undefined);

export const source = computed(() => {
  const open = opened.value;
  return saved.value?.source ??
    ("example" in open ? sourceWithComments(open.example, tableOf(COMPUTER_TEXT).exampleComments) : "");
});

export const exampleKey = ({ id }: Example): string => `example:${id}`;
export const programKey = ({ id }: Program): string => `program:${id}`;

export function open(key = recall("program") ?? ""): void {
  const program = [...library.value.programs.values()].find((program) => programKey(program) === key);
  saved.value = program;
  opened.value = program
    ? { program }
    : { example: EXAMPLES.find((example) => exampleKey(example) === key) ?? EXAMPLES[0] };
  remember("program", key);
}

export function create(name: string, text: string): void {
  open(programKey(store.putProgram({ id: newId(), name, source: text })));
}

export function change(changes: Partial<Program>): void {
  const was = saved.value, open = opened.value;
  const name = "example" in open ? tableOf(COMPUTER_TEXT).exampleNames[open.example.id] : "";
  const from = was ??
    { id: newId(), name, source: source.value };
  saved.value = store.putProgram({ ...from, ...changes }, was);
  remember("program", programKey(saved.value));
}
