import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Circuit } from "../../lib/game/circuit.ts";
import {
  cellOutside,
  DIRECTION,
  isVertical,
  OPPOSITE,
  type Point,
  type Side,
  SIDES,
} from "../../lib/game/model.ts";
import { CELL, centreOf } from "./geometry.ts";
import { FarPixel } from "./Layers.tsx";
import { ems } from "./Things.tsx";

/** In pixels: the names' size, and the smallest chip that has room for them. */
const FONT = 11, ROOMY = 36;

interface Named extends Point {
  side: Side;
  name: string;
}

/** Pins and the terminals of large chips, at a size that can be read and aimed at from any distance. */
export function FarNames({ circuit: { design, instances } }: { circuit: Circuit }): JSX.Element | null {
  const pixel = useContext(FarPixel);
  if (!pixel) return null;
  const pins = design.pins.map((pin) => ({
    ...cellOutside(design, pin),
    side: OPPOSITE[pin.side],
    name: pin.name,
  }));
  const chips = instances.filter(({ inside, rect }) =>
    inside && Math.min(rect.width, rect.height) * CELL >= ROOMY * pixel
  )
    .map(({ terminals }) => terminals.map((terminal) => ({ ...terminal, name: terminal.pin.name })));
  return (
    <g class="far-names" font-size={FONT * pixel}>
      <Names ends={pins} pixel={pixel} />
      <g class="on-chip">{chips.map((ends, i) => <Names key={i} ends={ends} pixel={pixel} />)}</g>
    </g>
  );
}

/** Each name lies behind its end. Those that would overlap are pushed along their side, in order. */
function Names({ ends, pixel }: { ends: Named[]; pixel: number }): JSX.Element {
  const names = SIDES.flatMap((side) => {
    const [along, across] = isVertical(side) ? ["x", "y"] as const : ["y", "x"] as const;
    let taken = -Infinity;
    return ends.filter((end) => end.side === side).sort((a, b) => a[along] - b[along]).map((end) => {
      const at = centreOf(end), half = { x: (ems(end.name) + 0.4) * FONT * pixel / 2, y: FONT * pixel / 2 };
      at[across] -= DIRECTION[side][across] * (half[across] + 4 * pixel);
      at[along] = Math.max(at[along], taken + half[along]);
      taken = at[along] + half[along];
      return <text key={end.name} {...at}>{end.name}</text>;
    });
  });
  return (
    <>
      <path stroke-width={5 * pixel} d={ends.map(centreOf).map(({ x, y }) => `M${x} ${y}h0`).join("")} />
      {names}
    </>
  );
}
