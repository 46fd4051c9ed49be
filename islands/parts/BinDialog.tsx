import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { KEPT_DAYS } from "../../lib/app/bin.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { app } from "../kit/app.ts";
import { Confirm } from "../kit/Confirm.tsx";
import { Dialog } from "../kit/controls.tsx";
import { restore } from "../kit/discard.ts";
import { nameOfThing } from "../kit/names.ts";
import { language, tableOf, text } from "../kit/text.ts";

export function BinDialog({ onClose }: { onClose(): void }): JSX.Element {
  const t = tableOf(KEEPING_TEXT).bin, items = app.bin.items.value, isEmptying = useSignal(false);
  useEffect(() => void app.bin.refresh(), []);
  const empty = async (): Promise<void> => {
    await app.bin.empty();
    isEmptying.value = false;
  };
  return (
    <Dialog title={text.value.library.bin} onClose={onClose}>
      <p>{t.about(KEPT_DAYS)}</p>
      {items?.length === 0 && <p class="empty">{t.isEmpty}</p>}
      <ul class="bin">
        {items?.map((item) => (
          <li key={item.key[1]}>
            <div>
              <b>{nameOfThing(item)}</b>
              <small>{new Date(item.deletedAt).toLocaleString(language.value)}</small>
            </div>
            <button type="button" onClick={() => restore(item)}>{t.restore}</button>
          </li>
        ))}
      </ul>
      {items?.length
        ? (
          <div class="actions">
            <button type="button" onClick={() => isEmptying.value = true}>{t.empty}</button>
          </div>
        )
        : null}
      {isEmptying.value && (
        <Confirm
          title={t.empty}
          action={tableOf(KEEPING_TEXT).unkept.action}
          onConfirm={empty}
          onClose={() => isEmptying.value = false}
        >
          <p>{t.aboutEmptying}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
