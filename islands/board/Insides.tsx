import type { JSX } from "preact";
import type { Circuit } from "../../lib/game/circuit.ts";
import { padded } from "../../lib/game/model.ts";
import { CELL, ems, pathOfStrokes } from "./geometry.ts";
import { sceneOf } from "./paint/scene.ts";
import { RelayBodies, RelayWorks } from "./Relays.tsx";
import { One } from "./Things.tsx";

/** Past this many relays, their coils and arms are left out to keep the file small. */
const MAX_DETAILED = 5000;
/** A name plate's letters are this share of the board's longer side. */
const PLATE_FONT = 1 / 80;

/** Every part of a board, open down to its relays, as SVG to lay over the board in a file. */
export function Insides({ circuit, levels }: { circuit: Circuit; levels: Uint8Array }): JSX.Element {
  const width = circuit.design.width * CELL, height = circuit.design.height * CELL;
  const { cases, bundles, relays, ones, splits } = sceneOf({
    circuit,
    levels,
    window: { x: 0, y: 0, width, height },
    opening: "all",
    pixelsPerCell: CELL,
    insidesOnly: true,
  });
  const font = Math.max(9, Math.max(width, height) * PLATE_FONT);
  return (
    <g>
      {cases.map(({ x, y, width, height, depth }, i) => (
        <g key={i}>
          {depth === 0 && <rect class="surface" x={x} y={y} width={width} height={height} />}
          <rect class="glass" {...padded({ x, y, width, height }, -1)} />
        </g>
      ))}
      <RelayBodies relays={relays} />
      {bundles.filter(({ strokes }) => strokes.length).map(({ level, isBus, strokes, joints }, i) => (
        <g key={i}>
          <path class={`${isBus ? "bus" : "wire"} ${level}`} d={pathOfStrokes(strokes)} />
          {!isBus && <path class={`wire joint ${level}`} d={pathOfDots(joints)} />}
        </g>
      ))}
      <g class="split">{splits.map((rect, i) => <rect key={i} {...padded(rect, -8)} rx={5} />)}</g>
      {ones.map((centre, i) => <One key={i} {...centre} />)}
      {relays.length <= MAX_DETAILED && <RelayWorks relays={relays} />}
      {cases.filter(({ depth }) => depth === 0).map(({ x, y, width, name = "" }, i) => {
        const length = ems(name) + 1, size = Math.min(font, width / length);
        return (
          <g key={i} class="chip">
            <rect x={x} y={y - 0.7 * size} width={length * size} height={1.4 * size} rx={size / 4} />
            <text class="chip-name" x={x + length * size / 2} y={y} font-size={size}>{name}</text>
          </g>
        );
      })}
    </g>
  );
}

function pathOfDots(points: number[]): string {
  return points.map((at, i) => i % 2 ? ` ${at}h0` : `M${at}`).join("");
}
