import { pinNear } from "../../lib/editor/border.ts";
import { cellUnder } from "../../lib/game/points.ts";
import { placementAt } from "../../lib/editor/edit.ts";
import { edgesAt } from "../../lib/editor/tools/border.ts";
import { isOnBoard } from "../../lib/game/model.ts";
import type { PointerTarget } from "../board/Viewport.tsx";
import type { Session } from "./session.ts";

/** Shares the pointer between the editor and the probe. Inside a part there is only the probe. */
export function pointerTarget({ editor, inspection }: Session): PointerTarget {
  const isPlacing = (): boolean => !inspection.isInside && editor.state.tool.kind === "place";
  let isPressed = false, designAtPress = editor.state.design;
  return {
    press(point, press) {
      inspection.pointAt(undefined);
      designAtPress = editor.state.design;
      return isPressed = !inspection.isInside && editor.press(point, press);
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
      if (inspection.isInside || (design === designAtPress && tool.kind !== "lines")) {
        inspection.holdProbe(point);
      }
    },
    doubleClick: (point) => isPlacing() || inspection.lookInto(point),
    cursor(point, reach) {
      const { tool, design } = editor.state, cell = cellUnder(point);
      if (inspection.isInside) return "grab";
      if (isOnBoard(design, cell)) {
        if (tool.kind === "lines") return "cell";
        if (tool.kind !== "select" && tool.kind !== "place") return "crosshair";
        return placementAt(design, cell, editor.context) ? "move" : "default";
      }
      const edges = edgesAt(design, point, reach);
      const compass = (["n", "s", "e", "w"] as const).filter((side) => edges.includes(side)).join("");
      return pinNear(design, point, reach) ? "pointer" : compass ? `${compass}-resize` : "grab";
    },
  };
}
