import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { KEPT_DAYS } from "../../lib/app/bin.ts";
import type { SnapshotKey } from "../../lib/app/snapshots.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { app } from "../kit/app.ts";
import { Confirm } from "../kit/Confirm.tsx";
import { Dialog } from "../kit/controls.tsx";
import { discard } from "../kit/discard.ts";
import { language, tableOf, text } from "../kit/text.ts";
import { BinDialog } from "../parts/BinDialog.tsx";
import type { Arrival } from "./ImportDialog.tsx";

/** How full storage is, and the ways back: the bin, snapshots and starting afresh. */
export function Storage({ onRestore }: { onRestore(arrival: Arrival): void }): JSX.Element {
  const t = tableOf(KEEPING_TEXT).storage;
  const open = useSignal<"bin" | "snapshots" | "reset" | undefined>(undefined),
    close = (): void => open.value = undefined;
  const share = app.save.fullness;
  useEffect(() => {
    if (new URLSearchParams(location.search).has("snapshots")) open.value = "snapshots";
  }, []);
  const restore = async (key: SnapshotKey): Promise<void> => {
    close();
    onRestore({ saves: [await app.snapshots.read(key)], isSnapshot: true });
  };
  return (
    <section class="storage" aria-label={t.title}>
      <label>
        {t.used(Math.ceil(share * 100))} <meter value={share} high={0.8} optimum={0} />
      </label>
      <div class="actions">
        <button type="button" onClick={() => open.value = "bin"}>{text.value.library.bin}</button>
        <button type="button" onClick={() => open.value = "snapshots"}>{t.snapshots}</button>
        <button type="button" onClick={() => open.value = "reset"}>{t.reset}</button>
      </div>
      {open.value === "bin" && <BinDialog onClose={close} />}
      {open.value === "snapshots" && <Snapshots onChoose={restore} onClose={close} />}
      {open.value === "reset" && <Reset onClose={close} />}
    </section>
  );
}

function Snapshots(
  { onChoose, onClose }: { onChoose(key: SnapshotKey): void; onClose(): void },
): JSX.Element {
  const t = tableOf(KEEPING_TEXT).storage, keys = useSignal<SnapshotKey[] | undefined>(undefined);
  useEffect(() => void app.snapshots.list().then((found) => keys.value = found), []);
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
  const t = tableOf(KEEPING_TEXT).storage;
  const reset = (): void => {
    onClose();
    void discard({ kind: "everything" });
  };
  return (
    <Confirm title={t.reset} action={t.confirmReset} onConfirm={reset} onClose={onClose}>
      <p>{t.aboutReset(KEPT_DAYS)}</p>
    </Confirm>
  );
}
