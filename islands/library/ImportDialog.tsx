import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { textIn } from "../../lib/packs/pack.ts";
import { narrowed, planMerges, type Standing } from "../../lib/save/merge.ts";
import { asShared, type Save } from "../../lib/save/save.ts";
import { addPlanned } from "../shell/add.ts";
import { Dialog } from "../shell/controls.tsx";
import { snapshot } from "../shell/keeping.ts";
import { stageName } from "../shell/parts.ts";
import { library, store } from "../shell/save.ts";
import { language, tableOf, text } from "../shell/settings.ts";

/** Saves that are waiting for the player's word. */
export interface Arrival {
  saves: Save[];
  /** A snapshot is the player's own without asking. */
  isSnapshot?: boolean;
}

interface ImportDialogProps extends Arrival {
  onDone(message: string): void;
  onClose(): void;
}

const STANDINGS: Standing[] = ["new", "conflict", "identical"];

export function ImportDialog({ saves, isSnapshot, onDone, onClose }: ImportDialogProps): JSX.Element {
  const t = tableOf(KEEPING_TEXT).importing;
  const isOwn = useSignal(isSnapshot),
    refusal = useSignal<string | undefined>(undefined),
    isBusy = useSignal(false);
  /** By their place in the list. It is set once everything has turned out not to fit. */
  const chosen = useSignal<ReadonlySet<number> | undefined>(undefined);
  const plan = () => planMerges(store, isOwn.value === false ? saves.map(asShared) : saves);
  const merge = useMemo(plan, [isOwn.value, library.value]);
  const itemsOf = (
    { parts, drafts, programs, packs }: typeof merge,
  ): { thing: object; label: string; standing: Standing }[] => [
    ...parts.map(({ part, standing }) => ({ thing: part, label: part.name, standing })),
    ...programs.map(({ program, standing }) => ({
      thing: program,
      label: t.program(program.name),
      standing,
    })),
    ...packs.map(({ pack, standing }) => ({
      thing: pack,
      label: t.pack(textIn(language.value, pack.name)),
      standing,
    })),
    ...drafts.map(({ draft, standing }) => ({
      thing: draft,
      label: text.value.library.draftOf(stageName(draft.stageId), draft.name),
      standing,
    })),
  ];

  const run = async (): Promise<void> => {
    isBusy.value = true;
    await snapshot(isSnapshot ? "restore" : "import");
    // Planned again, as another tab may have changed the library meanwhile.
    const fresh = plan(), items = itemsOf(fresh);
    const additions = chosen.value
      ? narrowed(fresh.additions, new Set([...chosen.value].map((i) => items[i].thing)))
      : fresh.additions;
    refusal.value = addPlanned(additions);
    isBusy.value = false;
    const { parts, drafts, programs = [], packs = [] } = additions;
    if (refusal.value) chosen.value ??= new Set();
    else onDone(t.done(parts.length, drafts.length, programs.length, packs.length));
  };
  const toggle = (i: number): void => {
    const next = new Set(chosen.value);
    if (!next.delete(i)) next.add(i);
    chosen.value = next;
  };

  return (
    <Dialog title={isSnapshot ? t.restoreTitle : t.title} onClose={onClose}>
      <p>{t.promise}</p>
      {refusal.value && <p class="notice bad" role="alert">{refusal.value} {t.choose}</p>}
      {STANDINGS.map((standing) => {
        const items = [...itemsOf(merge).entries()].filter(([, item]) => item.standing === standing);
        const isChoice = chosen.value && standing !== "identical";
        return items.length > 0 && (
          <details key={standing} data-standing={standing} open={standing !== "identical"}>
            <summary>{t.standings[standing](items.length)}</summary>
            <ul class="arrivals" tabIndex={0}>
              {items.map(([i, { label }]) => (
                <li key={i}>
                  {isChoice
                    ? (
                      <label class="check">
                        <input
                          type="checkbox"
                          checked={chosen.value!.has(i)}
                          onChange={() => toggle(i)}
                        />{" "}
                        {label}
                      </label>
                    )
                    : label}
                </li>
              ))}
            </ul>
          </details>
        );
      })}
      {!isSnapshot && (
        <fieldset>
          <legend>{t.whose}</legend>
          {[true, false].map((own) => (
            <label key={own} class="check">
              <input
                type="radio"
                name="whose"
                checked={isOwn.value === own}
                onChange={() => isOwn.value = own}
              />{" "}
              {own ? t.own : t.others}
            </label>
          ))}
        </fieldset>
      )}
      <div class="actions">
        <button type="button" onClick={onClose}>{text.value.shell.cancel}</button>
        <button
          type="button"
          class="primary"
          disabled={isOwn.value === undefined || isBusy.value || chosen.value?.size === 0}
          onClick={run}
        >
          {isSnapshot ? t.restore : t.confirm}
        </button>
      </div>
    </Dialog>
  );
}
