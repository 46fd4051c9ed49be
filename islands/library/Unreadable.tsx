import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../../lib/browser/files.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { LEGACY_KEY, LEGACY_PICKED_UP } from "../../lib/save/entries.ts";
import { library, store } from "../shell/save.ts";
import { tableOf, text } from "../shell/settings.ts";

/** Offers whatever is stored but can't be read. */
export function Unreadable(): JSX.Element | null {
  const entries = useSignal<[string, string][]>([]), stored = library.value;
  useEffect(() => {
    let isCurrent = true;
    // A large library takes seconds to unpack, so it is done a board at a time.
    void (async () => {
      for (const entry of [...stored.parts.values(), ...stored.drafts.values()]) {
        const start = performance.now();
        entry.whole();
        if (performance.now() - start > 4) await new Promise((resolve) => setTimeout(resolve));
      }
      const legacy = store.entries.get(LEGACY_PICKED_UP) === "partly" &&
        store.entries.storage?.getItem(LEGACY_KEY);
      if (isCurrent) {
        entries.value = [...stored.unreadable, ...legacy ? [[LEGACY_KEY, legacy] as [string, string]] : []];
      }
    })();
    return () => isCurrent = false;
  }, [stored]);
  if (!entries.value.length) return null;
  const save = (): void =>
    download(
      "relay-cpu-unreadable.json",
      JSON.stringify(Object.fromEntries(entries.value), null, 2),
      "application/json",
    );
  return (
    <p class="notice bad">
      {tableOf(KEEPING_TEXT).storage.unreadable(entries.value.length)}{" "}
      <button type="button" onClick={save}>{text.value.shell.downloadRaw}</button>
    </p>
  );
}
