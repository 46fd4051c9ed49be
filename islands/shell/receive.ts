import { checkBoards } from "../../lib/packs/read.ts";
import type { ParsedSave } from "../../lib/save/file.ts";
import { FileError } from "../../lib/save/json.ts";
import type { Save } from "../../lib/save/save.ts";
import { judgePart } from "./verdicts.ts";

/** Lets through only a save that can be taken in whole. Otherwise it throws a `FileError`. */
export async function whole(save: ParsedSave): Promise<Save> {
  if (save.damage.length) throw new FileError(save.damage[0].problem);
  for (const pack of save.packs ?? []) await checkBoards(pack, judgePart);
  return save;
}
