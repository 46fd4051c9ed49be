import { bytesOf } from "../../lib/browser/files.ts";
import { MAX_PARTS } from "../../lib/game/limits.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { FileError, readSave } from "../../lib/save/file.ts";
import { planMerge } from "../../lib/save/merge.ts";
import { store } from "../shell/save.ts";
import { text } from "../shell/settings.ts";

export interface ImportResult {
  isDone: boolean;
  message: string;
}

/** Merges a file into the library, whole or not at all. */
export async function importFile(file: File): Promise<ImportResult> {
  const t = text.value;
  const refused = (cause: string): ImportResult => ({
    isDone: false,
    message: t.library.notImported(file.name, cause),
  });
  try {
    const save = readSave(await bytesOf(file));
    if (save.damage.length) throw new FileError(save.damage[0].problem);
    const { additions } = planMerge(store.refresh(), save);
    const refusal = store.add(additions);
    if (refusal === "too-many-parts") throw new FileError({ code: refusal, limit: MAX_PARTS });
    if (refusal) return refused(t.library.storageFull);
    const { parts, drafts } = additions;
    return {
      isDone: true,
      message: t.library.imported(parts.length, drafts.length, save.parts.length - parts.length),
    };
  } catch (error) {
    if (error instanceof FileError) return refused(describeFileProblem(t, error.problem));
    throw error;
  }
}
