import type { JSX } from "preact";
import type { Rect } from "../../lib/game/model.ts";
import { CELL } from "./geometry.ts";

/** Rectangles of cells, as one path. */
export function Marks({ look, rects }: { look: string; rects: readonly Rect[] }): JSX.Element | null {
  const path = rects.map(({ x, y, width, height }) =>
    `M${x * CELL} ${y * CELL}h${width * CELL}v${height * CELL}h${-width * CELL}z`
  );
  return rects.length ? <path class={`mark ${look}`} d={path.join("")} /> : null;
}
