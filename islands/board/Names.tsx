// Names at a size that can be read and aimed at from any distance.
import type { JSX } from "preact";
import { type End, endOfPin } from "../../lib/editor/survey.ts";
import { type Design, DIRECTION, isVertical, SIDES } from "../../lib/game/model.ts";
import { edgeOf, ems } from "./geometry.ts";

/** In pixels. */
const FONT = 11;

interface Named extends End {
  name: string;
}

export const namedPins = (design: Design): Named[] =>
  design.pins.map((pin) => ({ ...endOfPin(design, pin), name: pin.name }));

/** Each name lies behind its end. Those that would overlap are pushed along their side, in order. */
export function Names({ ends, pixel }: { ends: Named[]; pixel: number }): JSX.Element {
  const names = SIDES.flatMap((side) => {
    const [along, across] = isVertical(side) ? ["x", "y"] as const : ["y", "x"] as const;
    let taken = -Infinity;
    return ends.filter((end) => end.side === side).sort((a, b) => a[along] - b[along]).map((end) => {
      const at = edgeOf(end), half = { x: (ems(end.name) + 0.4) * FONT * pixel / 2, y: FONT * pixel / 2 };
      at[across] -= DIRECTION[side][across] * (half[across] + 6 * pixel);
      at[along] = Math.max(at[along], taken + half[along]);
      taken = at[along] + half[along];
      return <text key={end.name} {...at}>{end.name}</text>;
    });
  });
  return <g class="names" font-size={FONT * pixel}>{names}</g>;
}

export function Dots({ ends, pixel }: { ends: End[]; pixel: number }): JSX.Element {
  return (
    <path
      class="dots"
      stroke-width={4.5 * pixel}
      d={ends.map(edgeOf).map(({ x, y }) => `M${x} ${y}h0`).join("")}
    />
  );
}

/** A ring round one end, and its name above it. */
export function Tag({ end, pixel }: { end: Named; pixel: number }): JSX.Element {
  const { x, y } = edgeOf(end);
  return (
    <g class="tag" transform={`translate(${x} ${y}) scale(${pixel})`}>
      <circle r={6} />
      <text y={-20}>{end.name}</text>
    </g>
  );
}
