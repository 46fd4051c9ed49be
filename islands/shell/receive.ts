import type { Incoming } from "../../lib/browser/incoming.ts";
import { checkBoards } from "../../lib/packs/read.ts";
import { readSave } from "../../lib/save/file.ts";
import { FileError, type FileProblem } from "../../lib/save/json.ts";
import type { Save } from "../../lib/save/save.ts";
import { addToLibrary } from "./add.ts";
import { snapshot } from "./keeping.ts";
import { judgePart } from "./verdicts.ts";

/** A save that can be taken in whole, or what is wrong with it. */
export async function receive({ read }: Incoming): Promise<{ save: Save } | { problem: FileProblem }> {
  try {
    const save = readSave(await read());
    if (save.damage.length) return { problem: save.damage[0].problem };
    for (const pack of save.packs ?? []) await checkBoards(pack, judgePart);
    return { save };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { problem: error.problem };
  }
}

/** Adds a save to the library, after a snapshot. Gives the reason if it can't. */
export async function importSave(save: Save): Promise<string | undefined> {
  await snapshot("import");
  const result = addToLibrary(save);
  return typeof result === "string" ? result : undefined;
}
