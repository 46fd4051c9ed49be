import type { ComponentChildren, JSX } from "preact";
import { MAX_SIDE } from "../../lib/game/limits.ts";
import type { PinLayout } from "../../lib/game/pins.ts";
import { PACKS_TEXT } from "../../lib/i18n/generated/packs.ts";
import { textIn } from "../../lib/packs/pack.ts";
import { WORKBENCH } from "../../stages/workbench.ts";
import { Dialog } from "../shell/controls.tsx";
import { partsOfStage } from "../shell/parts.ts";
import { library } from "../shell/save.ts";
import { language, tableOf } from "../shell/settings.ts";
import { packs } from "../shell/stages.ts";
import {
  BY_HAND,
  chosenCircuit,
  create,
  form,
  gridRows,
  hasGrid,
  layouts,
  OPEN_WORKBENCH,
  rowsAsText,
  set,
  trouble,
} from "./form.ts";

const NEXT_VALUE: Record<string, string> = { 0: "1", 1: "-", "-": "0" };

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
  const workbenchParts = partsOfStage(WORKBENCH.id);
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
