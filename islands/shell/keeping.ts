// What guards the save in the background. It is loaded once the page is up.
import { effect } from "@preact/signals";
import { workOffline } from "../../lib/browser/offline.ts";
import { listSnapshots, type Occasion, takeSnapshot } from "../../lib/browser/snapshots.ts";
import { isPreview } from "../../lib/browser/storage.ts";
import { pageUrl } from "./links.ts";
import { parts, saveNow, store } from "./save.ts";
import { recall, remember } from "./settings.ts";
import { applyUpdate } from "./Warnings.tsx";

const SNAPSHOT_EVERY_MS = 600_000;

/** Says whether it worked. Browsers that block storage block this too. */
export function snapshot(occasion: Occasion): Promise<boolean> {
  saveNow();
  return takeSnapshot(store.dump(), occasion).then(() => true, () => false);
}

export function keepSafe(): void {
  // Most pages are left within minutes, so the time is counted from the last snapshot and not from now.
  const snapshotIfDue = async (): Promise<void> => {
    const [latest] = await listSnapshots().catch(() => []);
    if (Date.now() - (latest?.[0] ?? 0) >= SNAPSHOT_EVERY_MS) await snapshot("periodic");
  };
  void snapshotIfDue();
  setInterval(snapshotIfDue, SNAPSHOT_EVERY_MS / 10);
  if (isPreview() || !isSecureContext) return;

  // Firefox puts the question to the player, so it is asked again only when there is ten times more to lose.
  effect(() => {
    const asked = Number(recall("persistence-asked") ?? 0), { size } = parts.value;
    if (size === 0 || size < asked * 10) return;
    remember("persistence-asked", String(size));
    void navigator.storage.persist();
  });

  // Without a service worker, as in some private windows, the game simply needs the network.
  workOffline(pageUrl("sw.js"), { offer: (update) => applyUpdate.value = update, save: saveNow }).catch(
    () => {},
  );
}
