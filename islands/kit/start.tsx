import { type ComponentType, render } from "preact";
import { workOffline } from "../../lib/browser/offline.ts";
import { isPreview } from "../../lib/browser/storage.ts";
import "../styles/index.css";
import { app } from "./app.ts";
import { applyAppearance, loadChosenLanguage } from "./appearance.ts";
import { ignoreSecondPresses } from "./second-press.ts";
import { pageUrl } from "./links.ts";
import { applyUpdate } from "./Warnings.tsx";

/** Replaces the page as it was rendered at build time, in English and with no save, by the player's own. */
export async function start(Page: ComponentType, { needsExtras = true } = {}): Promise<void> {
  ignoreSecondPresses();
  await Promise.all([app.open(), loadChosenLanguage(), needsExtras && app.stages.loadExtras()]);
  applyAppearance();
  keepSaveInStep();
  const root = document.getElementById("app")!;
  root.replaceChildren();
  render(<Page />, root);
  // Without a service worker, as in some private windows, the game simply needs the network.
  if (!isPreview() && isSecureContext) keepForOffline().catch(() => {});
}

function keepSaveInStep(): void {
  const { save } = app;
  addEventListener("storage", () => save.catchUp());
  // A page that comes back from the back/forward cache has missed its storage events.
  addEventListener("pageshow", () => save.catchUp());
  addEventListener("pagehide", () => save.flush());
  document.addEventListener("visibilitychange", () => save.flush());
  addEventListener("beforeunload", (event) => {
    if (!save.flush()) event.preventDefault();
  });
}

function keepForOffline(): Promise<void> {
  return workOffline(pageUrl("sw.js"), {
    offer: (update) => applyUpdate.value = update,
    save: () => app.save.flush(),
  });
}
