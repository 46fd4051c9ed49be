import type { Session } from "../../lib/app/session/session.ts";
import { cursorFor, descriptorOf } from "../../lib/editor/tools/tool.ts";
import type { PointerTarget } from "../board/Viewport.tsx";

/** Shares the pointer between the editor and the probe. Inside a part there is only the probe. */
export function pointerTarget({ editor, inspection }: Session): PointerTarget {
  const isPlacing = (): boolean => !inspection.isInside && descriptorOf(editor.state.tool).held !== undefined;
  let isPressed = false, designAtPress = editor.state.design;
  return {
    press(point, press) {
      inspection.pointAt(undefined);
      designAtPress = editor.state.design;
      isPressed = !inspection.isInside && editor.press(point, press);
      return isPressed;
    },
    move(point, reach) {
      if (!inspection.isInside) editor.move(point, reach);
      const isAiming = !inspection.isInside && editor.state.proposal?.ends?.some((end) => end.side);
      inspection.pointAt(isPressed || isPlacing() || isAiming ? undefined : point);
    },
    release() {
      isPressed = false;
      editor.release();
    },
    cancelGesture() {
      isPressed = false;
      editor.cancelGesture();
    },
    click(point) {
      const { design, tool } = editor.state;
      // A click that has done something else doesn't open the probe as well.
      const wasUsed = design !== designAtPress || descriptorOf(tool).usesEveryClick;
      if (inspection.isInside || !wasUsed) inspection.holdProbe(point);
    },
    doubleClick(point) {
      if (!isPlacing()) inspection.lookInto(point);
    },
    cursor: (point, reach) =>
      inspection.isInside ? "grab" : cursorFor(editor.state.tool, editor.scene, point, reach),
  };
}
