// Names at a size that can be read and aimed at from any distance.
import type { JSX } from "preact";
import { edgeOf } from "./geometry.ts";
import { NAME_FONT, type Named } from "./lettering.ts";

export function Names({ placed, pixel }: { placed: Named[]; pixel: number }): JSX.Element {
  return (
    <g class="names" font-size={NAME_FONT * pixel}>
      {placed.map(({ name, x, y }) => <text key={name} x={x} y={y}>{name}</text>)}
    </g>
  );
}

export function Dots({ ends, pixel }: { ends: Omit<Named, "name">[]; pixel: number }): JSX.Element {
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
