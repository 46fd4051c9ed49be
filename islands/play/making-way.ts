import { useEffect } from "preact/hooks";
import type { Session } from "../../lib/app/session/session.ts";
import { Blocked } from "../../lib/editor/route.ts";
import { load } from "../kit/lazy.tsx";

/** When a wire that is let go has no free way, fetches the layout engine to make one. */
export function useMakingWay({ editor, events }: Session): void {
  useEffect(() =>
    events.listen(async (event) => {
      if (event.kind !== "refused" || !(event.refusal instanceof Blocked)) return;
      const module = await load(() => import("../../lib/editor/make-way.ts"));
      module?.makeWay(editor, event.refusal);
    }), [editor]);
}
