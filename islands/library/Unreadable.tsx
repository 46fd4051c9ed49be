import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Damage, findDamage } from "../../lib/app/damage.ts";
import { download } from "../../lib/browser/files.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { app } from "../kit/app.ts";
import { nameOfThing } from "../kit/names.ts";
import { tableOf, text } from "../kit/text.ts";

/** Names whatever is stored but can't be read, and offers it raw. */
export function Unreadable(): JSX.Element | null {
  const damage = useSignal<Damage | undefined>(undefined), t = tableOf(KEEPING_TEXT).storage;
  useEffect(() => {
    let isCurrent = true;
    void findDamage(app).then((found) => {
      if (isCurrent) damage.value = found;
    });
    return () => isCurrent = false;
  }, [app.save.library.value]);
  if (!damage.value?.entries.length) return null;
  const { boards, entries } = damage.value;
  const save = (): void =>
    download(
      "relay-cpu-unreadable.json",
      JSON.stringify(Object.fromEntries(entries), null, 2),
      "application/json",
    );
  return (
    <div class="notice bad">
      {boards.map((board) => <p key={board.key}>{text.value.library.isDamaged(nameOfThing(board))}</p>)}
      {boards.length > 0 && <p>{t.howToMend}</p>}
      {entries.length > boards.length && <p>{t.unreadable(entries.length - boards.length)}</p>}
      <button type="button" onClick={save}>{text.value.shell.downloadRaw}</button>
    </div>
  );
}
