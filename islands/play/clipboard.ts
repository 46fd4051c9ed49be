import type { Editor } from "../../lib/editor/editor.ts";
import { fragmentOf, isEmpty, without } from "../../lib/editor/fragment.ts";
import { makeClipping, parseClipping } from "../../lib/save/clipboard.ts";
import { planMerge } from "../../lib/save/merge.ts";
import { wire } from "../../lib/game/wiring.ts";
import { addToLibrary } from "../shell/add.ts";
import { library } from "../shell/save.ts";
import { text } from "../shell/settings.ts";
import { toast } from "../shell/toast.tsx";

/** A cut removes nothing until the clipboard really has it. */
export async function copy(editor: Editor, andCut: boolean): Promise<void> {
  const { design, selection, bench } = editor.scene;
  if (isEmpty(selection)) return;
  try {
    await navigator.clipboard.writeText(
      makeClipping(fragmentOf(design, selection, bench), library.value.part),
    );
  } catch {
    return toast(text.value.editing.clipboardBlocked);
  }
  if (!andCut) toast(text.value.editing.copied);
  else if (editor.state.design === design) editor.apply(without(design, selection));
}

/** Puts what was copied in the hand, to be placed as often as wanted. */
export function paste(editor: Editor, clipped: string): void {
  const save = parseClipping(clipped);
  if (!save) return toast(text.value.editing.nothingToPaste);
  const { design } = planMerge(library.value, save).drafts[0].draft;
  const refusal = addToLibrary({ ...save, drafts: [] });
  if (typeof refusal === "string") return toast(refusal);
  if (wire(design, editor.bench.parts).problems.some(({ code }) => code !== "bus-meets-single")) {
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
