import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { type Example, EXAMPLES, sourceWithComments } from "../../computer/examples.ts";
import type { Program } from "../../save/save.ts";
import type { App } from "../app.ts";

/** The examples' names and comments, in the player's language. */
export interface ExampleText {
  exampleNames: Record<Example["id"], string>;
  exampleComments: Record<string, string>;
}

export const exampleKey = ({ id }: Example): string => `example:${id}`;
export const programKey = ({ id }: Program): string => `program:${id}`;

/** The program in the code editor. An example becomes the player's own when it is first changed. */
export class Programs {
  /** It is replaced, and the editor with it, only when another program is opened. */
  readonly opened = signal<{ example: Example } | { program: Program }>({ example: EXAMPLES[0] });
  /** The player's own program as this tab last saved it. */
  readonly saved = signal<Program | undefined>(undefined);
  readonly source: ReadonlySignal<string>;

  constructor(readonly app: App, readonly text: () => ExampleText) {
    this.source = computed(() => {
      const open = this.opened.value;
      return this.saved.value?.source ??
        ("example" in open ? sourceWithComments(open.example, text().exampleComments) : "");
    });
  }

  get own(): Program[] {
    return [...this.app.save.library.value.programs.values()].sort((a, b) => a.name.localeCompare(b.name));
  }

  open(key: string = this.app.settings.recall("program") ?? ""): void {
    const program = this.own.find((program) => programKey(program) === key);
    const example = EXAMPLES.find((example) => exampleKey(example) === key) ?? EXAMPLES[0];
    this.saved.value = program;
    this.opened.value = program ? { program } : { example };
    this.app.settings.remember("program", key);
  }

  create(name: string, source: string): void {
    this.open(
      programKey(this.app.save.store.putProgram({ id: this.app.surroundings.newId(), name, source })),
    );
  }

  change(changes: Partial<Program>): void {
    const { app } = this, was = this.saved.value, open = this.opened.value;
    const name = "example" in open ? this.text().exampleNames[open.example.id] : "";
    const from = was ?? { id: app.surroundings.newId(), name, source: this.source.value };
    this.saved.value = app.save.store.putProgram({ ...from, ...changes }, was);
    app.settings.remember("program", programKey(this.saved.value));
    app.backup.noteWork("keystroke");
  }
}
