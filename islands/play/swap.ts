import type { Editor } from "../../lib/editor/editor.ts";
import { swap } from "../../lib/editor/swap.ts";
import { area, type Placement } from "../../lib/game/model.ts";
import { library } from "../shell/save.ts";

export function swapParts(editor: Editor, placements: readonly Placement[], id: string): void {
  const proposal = swap(editor.state.design, placements, id, editor.context);
  editor.offer(proposal);
  if (proposal.dropsIn) editor.accept();
}

/** Begins putting a part in the place of every larger one from its stage. */
export function swapLarger(editor: Editor, id: string): void {
  const { part } = library.value, smaller = part(id);
  if (!smaller) return;
  const larger = editor.state.design.placements.filter(({ componentId }) => {
    const placed = part(componentId);
    return placed?.stageId === smaller.stageId && area(placed) > area(smaller);
  });
  swapParts(editor, larger, id);
}
