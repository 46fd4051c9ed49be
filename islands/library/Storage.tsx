import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { listSnapshots, readSnapshot, type SnapshotKey } from "../../lib/browser/snapshots.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { scratchStore } from "../../lib/save/store.ts";
import { Confirm } from "../shell/Confirm.tsx";
import { Dialog } from "../shell/controls.tsx";
import { snapshot } from "../shell/keeping.ts";
import { library, store } from "../shell/save.ts";
import { language, tableOf } from "../shell/settings.ts";
import type { Arrival } from "./ImportDialog.tsx";

/** Characters that Chrome and Firefox let a site keep in localStorage. */
const QUOTA = 5 * 2 ** 20;

/** How full storage is, and the ways back: snapshots and starting afresh. */
export function Storage({ onRestore }: { onRestore(arrival: Arrival): void }): JSX.Element {
  const t = tableOf(KEEPING_TEXT).storage;
  const open = useSignal<"snapshots" | "reset" | undefined>(undefined),
    close = (): void => open.value = undefined;
  const share = library.value && (store?.entries.used ?? 0) / QUOTA;
  const restore = async (key: SnapshotKey): Promise<void> => {
    close();
    onRestore({ saves: [scratchStore(await readSnapshot(key)).refresh().toSave()], isSnapshot: true });
  };
  return (
    <section class="storage" aria-label={t.title}>
      <label>
        {t.used(Math.ceil(share * 100))} <meter value={share} high={0.8} optimum={0} />
      </label>
      <div class="actions">
        <button type="button" onClick={() => open.value = "snapshots"}>{t.snapshots}</button>
        <button type="button" onClick={() => open.value = "reset"}>{t.reset}</button>
      </div>
      {open.value === "snapshots" && <Snapshots onChoose={restore} onClose={close} />}
      {open.value === "reset" && <Reset onClose={close} />}
    </section>
  );
}

function Snapshots(
  { onChoose, onClose }: { onChoose(key: SnapshotKey): void; onClose(): void },
): JSX.Element {
  const t = tableOf(KEEPING_TEXT).storage, keys = useSignal<SnapshotKey[] | undefined>(undefined);
  useEffect(() => void listSnapshots().catch(() => []).then((found) => keys.value = found), []);
  return (
    <Dialog title={t.snapshots} onClose={onClose}>
      <p>{t.aboutSnapshots}</p>
      {keys.value?.length === 0 && <p class="empty">{t.noSnapshots}</p>}
      <div class="choices">
        {keys.value?.map((key) => {
          const [takenAt, occasion, parts, drafts] = key;
          return (
            <button key={key.join()} type="button" class="snapshot" onClick={() => onChoose(key)}>
              <b>{new Date(takenAt).toLocaleString(language.value)}</b>
              <small>{t.occasions[occasion]} · {t.contents(parts, drafts)}</small>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}

function Reset({ onClose }: { onClose(): void }): JSX.Element {
  const t = tableOf(KEEPING_TEXT).storage, isRefused = useSignal(false);
  const reset = async (): Promise<void> => {
    isRefused.value = !await snapshot("reset");
    if (isRefused.value) return;
    store.reset();
    onClose();
  };
  return (
    <Confirm title={t.reset} action={t.confirmReset} onConfirm={reset} onClose={onClose}>
      <p>{t.aboutReset}</p>
      {isRefused.value && <p class="notice bad" role="alert">{t.noSnapshotNoReset}</p>}
    </Confirm>
  );
}
