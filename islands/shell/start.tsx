import { type ComponentType, render } from "preact";
import "../styles/index.css";
import { openSave, store } from "./save.ts";
import { loadSettings } from "./settings.ts";
import { judgeLibrary } from "./verdicts.ts";

/** Replaces the page as it was rendered at build time, in English and with no save, by the player's own. */
export async function start(Page: ComponentType): Promise<void> {
  await openSave();
  await loadSettings(store.entries);
  judgeLibrary();
  const root = document.getElementById("app")!;
  root.replaceChildren();
  render(<Page />, root);
  // A page that is being left drops this download, and the next page starts it again.
  import("./keeping.ts").then(({ keepSafe }) => keepSafe(), () => {});
}
