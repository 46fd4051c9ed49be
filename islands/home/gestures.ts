// Zooming and panning a picture in a page that scrolls. The page keeps every gesture that it has a use for.
import type { Point } from "../../lib/game/model.ts";
import { clamp } from "../../lib/game/points.ts";

export interface Zoomable {
  isZoomedIn(): boolean;
  /** Zooms by a factor, and brings what was under one pixel to another. */
  move(from: Point, to: Point, factor: number): void;
}

const DOUBLE_CLICK_ZOOM = 3;

const middleOf = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});
const spanOf = ([a, b]: Point[]): number => b ? Math.hypot(a.x - b.x, a.y - b.y) || 1 : 1;

/** The wheel zooms in only where the page can't scroll up, and out only until the picture is whole. */
function isWheelForZoom(event: WheelEvent, picture: Zoomable): boolean {
  // A pinch on a trackpad arrives as a wheel with Ctrl held.
  if (event.ctrlKey) return true;
  // The page is already scrolling.
  if (!event.cancelable) return false;
  return event.deltaY < 0 ? scrollY <= 0 : picture.isZoomedIn();
}

export function followGestures(element: HTMLElement, picture: Zoomable): () => void {
  const stop = new AbortController(), options = { signal: stop.signal, passive: false };
  const pointers = new Map<number, Point>();
  const pixelOf = ({ offsetX: x, offsetY: y }: MouseEvent): Point => ({ x, y });

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
  }, options);
  element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, pixelOf(event));
    const after = [...pointers.values()];
    picture.move(middleOf(before), middleOf(after), spanOf(after) / spanOf(before));
  }, options);
  element.addEventListener("lostpointercapture", ({ pointerId }) => pointers.delete(pointerId), options);
  // One finger still scrolls the page.
  element.addEventListener("touchmove", (event) => {
    if (event.touches.length > 1 && event.cancelable) event.preventDefault();
  }, options);
  element.addEventListener("wheel", (event) => {
    if (!isWheelForZoom(event, picture)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 20 : 1) * (event.ctrlKey ? 3 : 1);
    picture.move(pixelOf(event), pixelOf(event), Math.exp(-clamp(pixels, -100, 100) / 300));
  }, options);
  element.addEventListener("dblclick", (event) => {
    picture.move(pixelOf(event), pixelOf(event), DOUBLE_CLICK_ZOOM);
  }, options);
  return () => stop.abort();
}
