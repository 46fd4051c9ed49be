import { signal } from "@preact/signals-core";
import type { FileProblem } from "../format/json.ts";
import { MAX_SIDE } from "../game/limits.ts";
import type { Design } from "../game/model.ts";
import { partsInside } from "../game/nesting.ts";
import { PinLayout, pins, type PinSpec } from "../game/pins.ts";
import { capture, makeRow } from "../packs/capture.ts";
import { type Pack, PACK_FORMAT, packIdOf, type PackStage, versionFor } from "../packs/pack.ts";
import { checkBoards, packOf } from "../packs/read.ts";
import { PACK } from "../save/library.ts";
import { saveOfPacks } from "../save/save.ts";
import type { App } from "./app.ts";
import { isUsableHere, mergeIn, problemOf } from "./importing.ts";
import type { Unstored } from "./live-save.ts";

/** Where a stage's tests come from: one of these, or `part:` and the id of a workbench part. */
export const BY_HAND = "table", OPEN_WORKBENCH = "workbench";
/** Up to this many input bits, the table is a grid to click in. */
const MAX_GRID_BITS = 6;
const NEXT_VALUE: Record<string, string> = { 0: "1", 1: "-", "-": "0" };

export interface StageForm {
  /** The id of the pack to add to, or none for a new one. */
  pack: string;
  packName: string;
  name: string;
  task: string;
  source: string;
  inputs: string;
  outputs: string;
  maxSide: string;
  /** Set once the player chooses to write them as text. */
  rows?: string;
  hasMemory: boolean;
  /** The grid's output bits that have been changed, by row and bit. */
  grid: Record<string, string>;
}

const BLANK: StageForm = {
  pack: "",
  packName: "",
  name: "",
  task: "",
  source: BY_HAND,
  inputs: "a b",
  outputs: "out",
  maxSide: String(MAX_SIDE.singleBit),
  hasMemory: false,
  grid: {},
};

const pinsIn = (list: string): PinSpec[] => pins(list.normalize("NFKC").trim().replace(/[\s,、]+/g, " "));

/** What has been typed into the stage maker, and the pack that it makes. Closing it by mistake loses nothing. */
export class StageMaker {
  readonly isOpen = signal(false);
  readonly form = signal(BLANK);
  readonly trouble = signal<FileProblem | Unstored | undefined>(undefined);
  readonly isCreating = signal(false);

  constructor(readonly app: App) {}

  get openWorkbench(): Design | undefined {
    return this.app.drafts.toOpen(this.app.stages.workbench.id)?.[1].whole()?.design;
  }

  openFromWorkbench(): void {
    if (this.openWorkbench?.pins.length) this.set({ source: OPEN_WORKBENCH });
    this.isOpen.value = true;
  }

  set(changes: Partial<StageForm>): void {
    this.form.value = { ...this.form.value, ...changes };
  }

  get layouts(): Record<"inputs" | "outputs", PinLayout> {
    const { inputs, outputs } = this.form.value;
    return { inputs: new PinLayout(pinsIn(inputs)), outputs: new PinLayout(pinsIn(outputs)) };
  }

  get hasGrid(): boolean {
    return this.form.value.rows === undefined && this.layouts.inputs.bits <= MAX_GRID_BITS;
  }

  /** Each row of the grid: its inputs as text, and its output bits. */
  get gridRows(): [string, string[]][] {
    const { inputs, outputs } = this.layouts;
    return Array.from({ length: 2 ** inputs.bits }, (_, row) => [
      makeRow({ inputs, outputs }, row, 0).split(" > ")[0],
      Array.from({ length: outputs.bits }, (_, bit) => this.form.value.grid[`${row} ${bit}`] ?? "0"),
    ]);
  }

  /** From 0 to 1 to "either", and round again. */
  cycle(row: number, bit: number): void {
    const { grid } = this.form.value, cell = `${row} ${bit}`;
    this.set({ grid: { ...grid, [cell]: NEXT_VALUE[grid[cell] ?? "0"] } });
  }

  get rowsAsText(): string {
    if (!this.hasGrid) return this.form.value.rows ?? "";
    return this.gridRows.map(([given, wanted]) => `${given} > ${wanted.join(" ")}`).join("\n");
  }

  async create(): Promise<void> {
    if (this.isCreating.value || !this.form.value.name.trim()) return;
    this.isCreating.value = true;
    try {
      this.trouble.value = await this.#create();
    } catch (error) {
      this.trouble.value = problemOf(error);
    } finally {
      this.isCreating.value = false;
    }
  }

  async #create(): Promise<Unstored | undefined> {
    const { save, verdicts, backup } = this.app, extended = this.form.value.pack, pack = packOf(this.#pack());
    await checkBoards(pack, verdicts.judgePart);
    const { refusal } = mergeIn(save, saveOfPacks([pack]));
    if (!isUsableHere(refusal)) return refusal;
    // The longer pack holds all that the old one did.
    if (extended && extended !== packIdOf(pack)) save.store.remove([PACK + extended]);
    backup.noteWork("part");
    this.form.value = { ...BLANK, pack: packIdOf(pack) };
    this.isOpen.value = false;
  }

  #board(): Design | undefined {
    const { source } = this.form.value;
    if (source === BY_HAND) return undefined;
    if (source === OPEN_WORKBENCH) return this.openWorkbench;
    return this.app.save.library.value.part(source.slice("part:".length))?.design;
  }

  #pack(): Pack {
    const { pack, packName, name, task, inputs, outputs, maxSide, hasMemory } = this.form.value;
    const library = this.app.save.library.value, board = this.#board();
    const runs = this.rowsAsText.normalize("NFKC").trim().split(/\n\s*\n/).map((run) => run.split("\n"));
    const tests = board ? capture(this.app.parts.expander.value.board(board)) : {
      inputs: pinsIn(inputs),
      outputs: pinsIn(outputs),
      behaviour: hasMemory && !this.hasGrid ? { sequences: runs } : { table: runs.flat() },
    };
    const longestSide = Math.max(Number(maxSide), board?.width ?? 0, board?.height ?? 0);
    const stage: PackStage = { name: name.trim(), task, ...tests, maxSide: longestSide, board };
    const before = library.packs.get(pack)?.pack;
    const parts = [...before?.parts ?? [], ...board ? partsInside(board, library.part) : []];
    const stages = [...before?.stages ?? [], stage];
    return {
      ...before ?? { format: PACK_FORMAT, name: packName.trim() || stage.name },
      version: versionFor(stages),
      stages,
      parts: [...new Map(parts.map((part) => [part.id, part])).values()],
    };
  }
}
