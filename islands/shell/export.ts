import { download } from "../../lib/browser/files.ts";
import { makeSave } from "../../lib/save/file.ts";
import { store } from "./save.ts";
import { best } from "./verdicts.ts";

export function exportEverything(): void {
  const day = new Date().toLocaleDateString("sv");
  download(`relay-cpu-${day}.json`, makeSave(store.refresh().toSave(), best.value), "application/json");
}
