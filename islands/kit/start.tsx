import { type ComponentType, render } from "preact";
import { isPreview } from "../../lib/browser/storage.ts";
import "../styles/index.css";
import { app } from "./app.ts";
import { applyAppearance, loadChosenLanguage } from "./appearance.ts";
import { ignoreSecondPresses } from "./second-press.ts";
import { pageUrl } from "./links.ts";
import { applyUpdate } from "./Warnings.tsx";

/** The service worker downloads the whole game, which must not slow the page's own files. */
const OFFLINE_AFTER_MS = 1_000;

interface StartOptions {
  /** Whether the page shows the optional stages. */
  needsExtras?: boolean;
  /** Resolves once the page has all that it needs at first. */
  untilLoaded?(): Promise<void>;
}

/** Replaces the page as it was rendered at build time, in English and with no save, by the player's own. */
export async function start(
  Page: ComponentType,
  { needsExtras = true, untilLoaded }: StartOptions = {},
): Promise<void> {
  ignoreSecondPresses();
  await Promise.all([app.open(), loadChosenLanguage(), needsExtras && app.stages.loadExtras()]);
  applyAppearance();
  keepSaveInStep();
  const root = document.getElementById("app")!;
  root.replaceChildren();
  render(<Page />, root);
  // Without a service worker, as in some private windows, the game simply needs the network.
  if (!isPreview() && isSecureContext) keepForOffline(untilLoaded?.()).catch(() => {});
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

async function keepForOffline(loaded?: Promise<void>): Promise<void> {
  await loaded;
  await new Promise((resolve) => setTimeout(resolve, OFFLINE_AFTER_MS));
  const { workOffline } = await import("../../lib/browser/offline.ts");
  await workOffline(pageUrl("sw.js"), {
    offer: (update) => applyUpdate.value = update,
    save: () => app.save.flush(),
  });
}
