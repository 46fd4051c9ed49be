import { type ComponentType, hydrate } from "preact";
import "../styles/index.css";
import { openSave, store } from "./save.ts";
import { loadSettings } from "./settings.ts";
import { judgeLibrary } from "./verdicts.ts";

/** Takes over the prerendered page, and only then reads the browser, so that the first render matches it. */
export function start(Page: ComponentType): void {
  hydrate(<Page />, document.getElementById("app")!);
  openSave();
  loadSettings(store.entries);
  judgeLibrary();
}
