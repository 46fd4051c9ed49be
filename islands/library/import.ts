import { bytesOf } from "../../lib/browser/files.ts";
import { describeFileProblem } from "../../lib/i18n/describe.ts";
import { FileError, readSave } from "../../lib/save/file.ts";
import { addToLibrary } from "../shell/add.ts";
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
    const merge = addToLibrary(save);
    if (typeof merge === "string") return refused(merge);
    const { parts, drafts } = merge.additions;
    return {
      isDone: true,
      message: t.library.imported(parts.length, drafts.length, save.parts.length - parts.length),
    };
  } catch (error) {
    if (error instanceof FileError) return refused(describeFileProblem(t, error.problem));
    throw error;
  }
}
