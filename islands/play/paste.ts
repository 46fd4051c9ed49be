import type { Editor } from "../../lib/editor/editor.ts";
import { wire } from "../../lib/game/wiring.ts";
import { parseClipping } from "../../lib/save/file.ts";
import { planMerge } from "../../lib/save/merge.ts";
import { addToLibrary } from "../shell/add.ts";
import { library } from "../shell/save.ts";
import { text } from "../shell/settings.ts";
import { toast } from "../shell/toast.tsx";

/** Puts what was copied in the hand, to be placed as often as wanted. */
export function paste(editor: Editor, clipped: string): void {
  const save = parseClipping(clipped);
  if (!save) return toast(text.value.editing.nothingToPaste);
  const { design } = planMerge(library.value, save).drafts[0].draft;
  const refusal = addToLibrary({ ...save, drafts: [] });
  if (typeof refusal === "string") return toast(refusal);
  if (wire(design, editor.context.parts).problems.some(({ code }) => code !== "bus-meets-single")) {
    return toast(text.value.editing.nothingToPaste);
  }
  editor.choose({ kind: "place", fragment: { ...design, pins: [] } });
}

export function pasteFromClipboard(editor: Editor): void {
  navigator.clipboard.readText().then(
    (clipped) => paste(editor, clipped),
    () => toast(text.value.editing.clipboardBlocked),
  );
}
