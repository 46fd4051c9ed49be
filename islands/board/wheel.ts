import type { Point } from "../../lib/game/model.ts";
import { clamp } from "../../lib/game/points.ts";
import { type Camera, moved } from "../../lib/inspect/camera.ts";

/** Pixels to a line, for a wheel that counts in lines. */
const LINE = 20;

/** The camera after a turn of the wheel over a pixel. Up and down zooms, and sideways pans. */
export function wheeled(camera: Camera, at: Point, event: WheelEvent): Camera {
  const unit = event.deltaMode ? LINE : 1, across = event.deltaX * unit, down = event.deltaY * unit;
  if (Math.abs(across) > Math.abs(down)) return moved(camera, at, { x: at.x - across, y: at.y - down });
  // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
  const amount = clamp(down * (event.ctrlKey ? 3 : 1), -60, 60);
  return moved(camera, at, at, Math.exp(-amount / 300));
}
