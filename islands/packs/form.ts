// What has been typed into the stage maker, and the pack that it makes.
import { signal } from "@preact/signals";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import type { Design } from "../../lib/game/model.ts";
import { partsInside } from "../../lib/game/nesting.ts";
import { PinLayout, pins, type PinSpec } from "../../lib/game/pins.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { capture, makeRow } from "../../lib/packs/capture.ts";
import { type Pack, PACK_FORMAT, packIdOf, type PackStage } from "../../lib/packs/pack.ts";
import { checkBoards, packOf } from "../../lib/packs/read.ts";
import { FileError } from "../../lib/save/json.ts";
import { saveOfPacks } from "../../lib/save/save.ts";
import { WORKBENCH } from "../../stages/workbench.ts";
import { addToLibrary } from "../shell/add.ts";
import { expander } from "../shell/circuits.ts";
import { library, store } from "../shell/save.ts";
import { text } from "../shell/settings.ts";
import { packs } from "../shell/stages.ts";
import { judgePart } from "../shell/verdicts.ts";

export const BY_HAND = "table", OPEN_WORKBENCH = "workbench";
/** Up to this many input bits, the table is a grid to click in. */
const MAX_GRID_BITS = 6;

const BLANK = {
  pack: "",
  packName: "",
  name: "",
  task: "",
  source: "",
  inputs: "a b",
  outputs: "out",
  maxSide: String(MAX_SIDE.singleBit),
  /** Set once the player chooses to write them as text. */
  rows: undefined as string | undefined,
  hasMemory: false,
  /** The grid's output bits that have been changed, by row and bit. */
  grid: {} as Record<string, string>,
};

// Outside the dialog, so that closing it by mistake loses nothing.
export const form = signal(BLANK), trouble = signal<string | undefined>(undefined);
export const set = (changes: Partial<typeof BLANK>): void =>
  void (form.value = { ...form.value, ...changes });

const pinsIn = (list: string): PinSpec[] => pins(list.normalize("NFKC").trim().replace(/[\s,、]+/g, " "));
export const layouts = (): Record<"inputs" | "outputs", PinLayout> => ({
  inputs: new PinLayout(pinsIn(form.value.inputs)),
  outputs: new PinLayout(pinsIn(form.value.outputs)),
});
export const hasGrid = (): boolean => form.value.rows === undefined && layouts().inputs.bits <= MAX_GRID_BITS;

/** Each row of the grid: its inputs as text, and its output bits. */
export function gridRows(): [string, string[]][] {
  const { inputs, outputs } = layouts();
  return Array.from({ length: 2 ** inputs.bits }, (_, row) => [
    makeRow({ inputs, outputs }, row, 0).split(" > ")[0],
    Array.from({ length: outputs.bits }, (_, bit) => form.value.grid[`${row} ${bit}`] ?? "0"),
  ]);
}

export const rowsAsText = (): string =>
  hasGrid()
    ? gridRows().map(([given, wanted]) => `${given} > ${wanted.join(" ")}`).join("\n")
    : form.value.rows ?? "";

export function chosenCircuit(): { source: string; design?: Design } {
  const open = library.value.draftsOf(WORKBENCH.id)[0]?.[1].whole()?.design;
  const source = form.value.source || (open?.pins.length && location.search ? OPEN_WORKBENCH : BY_HAND);
  return {
    source,
    design: source === OPEN_WORKBENCH
      ? open
      : source === BY_HAND
      ? undefined
      : library.value.part(source.slice("part:".length))?.design,
  };
}

function packFromForm(): Pack {
  const { pack, packName, name, task, inputs, outputs, maxSide, hasMemory } = form.value,
    { design } = chosenCircuit();
  const runs = rowsAsText().normalize("NFKC").trim().split(/\n\s*\n/).map((run) => run.split("\n"));
  const tests = design ? capture(expander.value.board(design)) : {
    inputs: pinsIn(inputs),
    outputs: pinsIn(outputs),
    behaviour: hasMemory && !hasGrid() ? { sequences: runs } : { table: runs.flat() },
  };
  const stage: PackStage = {
    name: name.trim(),
    task,
    ...tests,
    maxSide: Math.max(Number(maxSide), design?.width ?? 0, design?.height ?? 0),
    board: design,
  };
  const before = packs.value.get(pack)?.pack;
  const parts = [...before?.parts ?? [], ...design ? partsInside(design, library.value.part) : []];
  return {
    ...before ?? { format: PACK_FORMAT, version: 1, name: packName.trim() || stage.name },
    stages: [...before?.stages ?? [], stage],
    parts: [...new Map(parts.map((part) => [part.id, part])).values()],
  };
}

/** Says whether the stage was made. */
export async function create(): Promise<boolean> {
  try {
    const pack = packOf(packFromForm());
    await checkBoards(pack, judgePart);
    const result = addToLibrary(saveOfPacks([pack]));
    trouble.value = typeof result === "string" ? result : undefined;
    if (trouble.value) return false;
    // The longer pack holds all that the old one did.
    if (form.value.pack) store.deletePack(form.value.pack);
    form.value = { ...BLANK, pack: packIdOf(pack) };
    return true;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    trouble.value = describeFileProblem(text.value, error.problem);
    return false;
  }
}
