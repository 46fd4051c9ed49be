// Wires and parts on the clipboard are a small save, with the selection as its one draft, so that the parts come too.
import type { Design, PartLookup } from "../game/model.ts";
import { partsInside } from "../game/nesting.ts";
import { FileError, makeSave, parseSave } from "./file.ts";
import { asShared, type Save } from "./save.ts";

const CLIPBOARD = "clipboard";

export function makeClipping(design: Design, parts: PartLookup): string {
  return makeSave({
    parts: partsInside(design, parts),
    drafts: [{ stageId: CLIPBOARD, design }],
    unknown: new Map(),
  }, new Map());
}

/** Parts that the library lacks came from somewhere else, so they arrive as someone else's. */
export function parseClipping(text: string): Save | undefined {
  try {
    const save = parseSave(text);
    const isClipping = save.drafts.length === 1 && save.drafts[0].stageId === CLIPBOARD &&
      !save.damage.length;
    return isClipping ? asShared(save) : undefined;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
}
