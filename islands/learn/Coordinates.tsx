import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { cellKey, type Point } from "../../lib/game/model.ts";
import { CELL } from "../board/geometry.ts";
import { Pixel } from "../board/Layers.tsx";
import "../styles/learning.css";

/** More than this would hide the board. The first are the ones that the words cite. */
const MAX_SHOWN = 8;

/** Writes the coordinates of some cells just above them. */
export function Coordinates({ cells }: { cells: Point[] }): JSX.Element {
  const pixel = useContext(Pixel)!, distinct = new Map(cells.map((cell) => [cellKey(cell), cell]));
  return (
    <g class="coordinates">
      {[...distinct].slice(0, MAX_SHOWN).map(([key, { x, y }]) => (
        <g key={key} transform={`translate(${(x + 0.5) * CELL} ${y * CELL}) scale(${pixel})`}>
          <rect x={-4 * key.length - 2} y={-16} width={8 * key.length + 4} height={16} rx={4} />
          <text y={-8}>{key}</text>
        </g>
      ))}
    </g>
  );
}
