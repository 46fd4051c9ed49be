import { pinAt } from "../../lib/editor/border.ts";
import { cellUnder, placementAt, wireAt } from "../../lib/editor/edit.ts";
import { edgesAt } from "../../lib/editor/tools/border.ts";
import { contains, isOnBoard, type Point, samePoint } from "../../lib/game/model.ts";
import type { PointerTarget } from "../board/Viewport.tsx";
import type { Session } from "./session.ts";

/** Shares the pointer between the editor and the probe. Inside a part there is only the probe. */
export function pointerTarget(session: Session): PointerTarget {
  const { editor, inspection } = session;
  const isInside = (): boolean => inspection.interior.peek().through.length > 0;
  const probeAt = (point: Point) => ({ trail: inspection.trail.peek(), point });
  let isPressed = false;
  return {
    press(point, press) {
      inspection.pointedAt.value = undefined;
      return isPressed = !isInside() && editor.press(point, press);
    },
    move(point) {
      const isProbing = point && !isPressed && (isInside() || editor.state.tool.kind !== "place");
      inspection.pointedAt.value = isProbing ? probeAt(point) : undefined;
      if (!isInside()) editor.move(point);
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
      const { design } = inspection.interior.peek().circuit, cell = cellUnder(point);
      const holds = wireAt(design, cell) || pinAt(design, cell)?.dir === "out";
      const { held } = inspection;
      const isHeld = held.peek() && samePoint(cellUnder(held.peek()!.point), cell);
      held.value = holds && !isHeld ? probeAt(point) : undefined;
    },
    doubleClick(point) {
      const { circuit, through } = inspection.interior.peek(), cell = cellUnder(point);
      const isPart = circuit.instances.some(({ rect, inside }) => inside && contains(rect, cell));
      if (isPart && editor.state.tool.kind !== "place") {
        session.look([...through.map(({ rect }) => rect), cell]);
      }
    },
    cursor(point, reach) {
      const { tool, design } = editor.state, cell = cellUnder(point);
      if (isInside()) return "grab";
      if (isOnBoard(design, cell)) {
        if (tool.kind !== "select" && tool.kind !== "place") return "crosshair";
        return placementAt(design, cell, editor.bench) ? "move" : "default";
      }
      const edges = edgesAt(design, point, reach);
      const compass = (["n", "s", "e", "w"] as const).filter((side) => edges.includes(side)).join("");
      return pinAt(design, cell) ? "pointer" : compass ? `${compass}-resize` : "grab";
    },
  };
}
