import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Circuit } from "../../lib/game/circuit.ts";
import { wireLabels } from "../../lib/game/labels.ts";
import { isVertical } from "../../lib/game/model.ts";
import { centreOf } from "./geometry.ts";
import { Pixel } from "./Layers.tsx";

/** In the board's units, and the least in pixels. */
const FONT = 14, LEGIBLE = 11;

export const useNameSize = (): number => Math.max(FONT, LEGIBLE * (useContext(Pixel) ?? 0));

/** Each name lies along its wire and just off it, so that the wire's level still shows. */
export function WireNames({ circuit: { design, wiring } }: { circuit: Circuit }): JSX.Element {
  const labels = useMemo(() => wireLabels(design, wiring), [wiring]);
  const size = useNameSize();
  return (
    <g class="wire-names" font-size={size}>
      {labels.map(({ label, at }, i) => {
        const { x, y } = centreOf(at), turn = at.sides.length && at.sides.every(isVertical) ? -90 : 0;
        return (
          <text key={i} y={-size / 2 - 8} transform={`translate(${x} ${y}) rotate(${turn})`}>{label}</text>
        );
      })}
    </g>
  );
}
