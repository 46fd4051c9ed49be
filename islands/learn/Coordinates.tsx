import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { citedCells } from "../../lib/app/session/cited.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { cellKey } from "../../lib/game/model.ts";
import { CELL } from "../board/geometry.ts";
import { Pixel } from "../board/Layers.tsx";
import "../styles/learning.css";

/** More than this would hide the board. */
const MAX_SHOWN = 12;

/** Writes the coordinates of the cells that a cause cites, just above them. */
export function Coordinates({ session }: { session: Session }): JSX.Element {
  const pixel = useContext(Pixel)!,
    distinct = new Map(citedCells(session).map((cell) => [cellKey(cell), cell]));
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
