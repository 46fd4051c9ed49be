// Apart from the other commands, so that swapping loads only when it is asked for.
import { type Placement } from "../game/model.ts";
import type { Editor } from "./editor.ts";
import { Refusal } from "./edit.ts";
import { swap } from "./swap.ts";

/** A swap that changes anything but the parts themselves is shown first. */
export function swapParts(editor: Editor, placements: readonly Placement[], id: string): void {
  const result = swap(editor.state.design, placements, id, editor.context);
  if (result instanceof Refusal || result.dropsIn) editor.apply(result, "swapped");
  else editor.offer({ ...result, change: "swapped" });
}
