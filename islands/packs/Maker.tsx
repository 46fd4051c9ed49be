import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import type { Design } from "../../lib/game/model.ts";
import { partsInside } from "../../lib/game/nesting.ts";
import { PinLayout, pins, type PinSpec } from "../../lib/game/pins.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { PACKS_TEXT } from "../../lib/i18n/packs.ts";
import { capture, makeRow } from "../../lib/packs/capture.ts";
import { type Pack, PACK_FORMAT, packIdOf, type PackStage, textIn } from "../../lib/packs/pack.ts";
import { checkBoards, packOf } from "../../lib/packs/read.ts";
import { FileError } from "../../lib/save/json.ts";
import { saveOfPacks } from "../../lib/save/save.ts";
import { WORKBENCH } from "../../stages/workbench.ts";
import { addToLibrary } from "../shell/add.ts";
import { expander } from "../shell/circuits.ts";
import { Dialog } from "../shell/controls.tsx";
import { shelves } from "../shell/parts.tsx";
import { library, store } from "../shell/save.ts";
import { language, tableOf, text } from "../shell/settings.ts";
import { packs } from "../shell/stages.ts";
import { judgePart } from "../shell/verdicts.ts";

const BY_HAND = "table", OPEN_WORKBENCH = "workbench";
/** Up to this many input bits, the table is a grid to click in. */
const MAX_GRID_BITS = 6;
const NEXT_VALUE: Record<string, string> = { 0: "1", 1: "-", "-": "0" };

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
const form = signal(BLANK), trouble = signal<string | undefined>(undefined);
const set = (changes: Partial<typeof BLANK>): void => void (form.value = { ...form.value, ...changes });

const pinsIn = (list: string): PinSpec[] => pins(list.normalize("NFKC").trim().replace(/[\s,、]+/g, " "));
const layouts = () => ({
  inputs: new PinLayout(pinsIn(form.value.inputs)),
  outputs: new PinLayout(pinsIn(form.value.outputs)),
});
const hasGrid = (): boolean => form.value.rows === undefined && layouts().inputs.bits <= MAX_GRID_BITS;

/** Each row of the grid: its inputs as text, and its output bits. */
function gridRows(): [string, string[]][] {
  const { inputs, outputs } = layouts();
  return Array.from({ length: 2 ** inputs.bits }, (_, row) => [
    makeRow({ inputs, outputs }, row, 0).split(" > ")[0],
    Array.from({ length: outputs.bits }, (_, bit) => form.value.grid[`${row} ${bit}`] ?? "0"),
  ]);
}

const rowsAsText = (): string =>
  hasGrid()
    ? gridRows().map(([given, wanted]) => `${given} > ${wanted.join(" ")}`).join("\n")
    : form.value.rows ?? "";

function chosenCircuit(): { source: string; design?: Design } {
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
async function create(): Promise<boolean> {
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

function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

const bound = (name: "pack" | "packName" | "name" | "task" | "inputs" | "outputs" | "maxSide") => ({
  value: form.value[name],
  onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set({ [name]: currentTarget.value }),
});

export function Maker({ onClose }: { onClose(): void }): JSX.Element {
  const { maker: t, page } = tableOf(PACKS_TEXT), { source } = chosenCircuit();
  const workbenchParts = shelves.value.find(({ stageId }) => stageId === WORKBENCH.id)?.parts ?? [];
  return (
    <Dialog title={page.make} onClose={onClose}>
      <Field label={t.name}>
        <input type="text" maxLength={40} {...bound("name")} />
      </Field>
      <Field label={t.task}>
        <textarea rows={2} {...bound("task")} />
      </Field>
      <Field label={t.source}>
        <select value={source} onChange={({ currentTarget }) => set({ source: currentTarget.value })}>
          <option value={BY_HAND}>{t.byHand}</option>
          {library.value.draftsOf(WORKBENCH.id).length > 0 && (
            <option value={OPEN_WORKBENCH}>{t.openWorkbench}</option>
          )}
          {workbenchParts.map(({ id, name }) => <option key={id} value={`part:${id}`}>{name}</option>)}
        </select>
      </Field>
      {source === BY_HAND ? <Table /> : <small>{t.aboutCapture}</small>}
      <div class="fields">
        <Field label={t.pack}>
          <select {...bound("pack")}>
            <option value="">{t.newPack}</option>
            {[...packs.value].map(([id, { pack }]) => (
              <option key={id} value={id}>{textIn(language.value, pack.name)}</option>
            ))}
          </select>
        </Field>
        <Field label={t.maxSide}>
          <input type="number" min={1} max={MAX_SIDE.any} {...bound("maxSide")} />
        </Field>
      </div>
      {!form.value.pack && (
        <Field label={t.packName}>
          <input type="text" maxLength={60} placeholder={form.value.name} {...bound("packName")} />
        </Field>
      )}
      {trouble.value && <p class="notice bad" role="alert">{trouble.value}</p>}
      <div class="actions">
        <button
          type="button"
          class="primary"
          disabled={!form.value.name.trim()}
          onClick={async () => await create() && onClose()}
        >
          {t.create}
        </button>
      </div>
    </Dialog>
  );
}

function Table(): JSX.Element {
  const t = tableOf(PACKS_TEXT).maker, { inputs, outputs } = layouts();
  const bitNames = ({ fields }: PinLayout): string[] =>
    fields.flatMap(({ name, width }) =>
      width === 1 ? name : Array.from({ length: width }, (_, i) => `${name}${width - 1 - i}`)
    );
  const names = bitNames(outputs);
  return (
    <>
      <div class="fields">
        <Field label={t.inputs}>
          <input type="text" autocapitalize="off" {...bound("inputs")} />
        </Field>
        <Field label={t.outputs}>
          <input type="text" autocapitalize="off" {...bound("outputs")} />
        </Field>
      </div>
      <small>{t.aboutPins} {hasGrid() ? t.aboutGrid : t.aboutRows}</small>
      {hasGrid()
        ? (
          <>
            <div class="table-scroll grid-table">
              <table class="run">
                <thead>
                  <tr>
                    {[...bitNames(inputs), ...names].map((name, i) => <th key={i} scope="col">{name}</th>)}
                  </tr>
                </thead>
                <tbody>
                  {gridRows().map(([given, wanted], row) => (
                    <tr key={row}>
                      {given.split(" ").map((bit, i) => <td key={i}>{bit}</td>)}
                      {wanted.map((value, bit) => (
                        <td key={`out ${bit}`} class="output">
                          <button
                            type="button"
                            aria-label={`${given}: ${names[bit]} ${value}`}
                            onClick={() =>
                              set({ grid: { ...form.value.grid, [`${row} ${bit}`]: NEXT_VALUE[value] } })}
                          >
                            {value}
                          </button>
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
            <button type="button" onClick={() => set({ rows: rowsAsText() })}>{t.asText}</button>
          </>
        )
        : (
          <>
            <Field label={t.rows}>
              <textarea
                rows={8}
                class="rows"
                value={rowsAsText()}
                onInput={({ currentTarget }) => set({ rows: currentTarget.value })}
              />
            </Field>
            <label class="check">
              <input
                type="checkbox"
                checked={form.value.hasMemory}
                onChange={() => set({ hasMemory: !form.value.hasMemory })}
              />{" "}
              {t.hasMemory}
            </label>
          </>
        )}
    </>
  );
}
