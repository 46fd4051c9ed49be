import type { JSX } from "preact";
import { type Interior, type Place, rectWithin } from "../../lib/game/explain/places.ts";
import type { Slip } from "../../lib/game/explain/slips.ts";
import { DIRECTION } from "../../lib/game/model.ts";
import { CELL, centreOf, geometryOf } from "./geometry.ts";
import { Marks } from "./Marks.tsx";

interface SpotlightProps {
  interior: Interior;
  look: "cause" | "probe" | "changed";
  /** Nets of the whole circuit. */
  nets: Iterable<number>;
  places?: Place[];
}

/** Lights some nets and places, as far as they show on the board in view. */
export function Spotlight({ interior, look, nets, places = [] }: SpotlightProps): JSX.Element {
  const { circuit, outerNet } = interior, lit = new Set(nets);
  const paths = geometryOf(circuit).conductors
    .filter((_, conductor) => circuit.netsOf(conductor).some((net) => lit.has(outerNet(net))));
  return (
    <g class={`spotlight ${look}`}>
      <path class="halo" d={paths.map(({ path }) => path).join("")} />
      <Marks look={look} rects={places.flatMap((place) => rectWithin(interior, place) ?? [])} />
    </g>
  );
}

export function SlipMarks({ slips }: { slips: Slip[] }): JSX.Element {
  return (
    <g>
      {slips.map((slip, i) => {
        const { x, y } = centreOf(slip.at);
        const way = slip.code === "stops-short" ? DIRECTION[slip.side] : { x: 0, y: 0 };
        const radius = slip.code === "stops-short" ? 8 : 22;
        return (
          <circle
            key={i}
            class={`slip ${slip.code}`}
            cx={x + way.x * CELL / 2}
            cy={y + way.y * CELL / 2}
            r={radius}
          />
        );
      })}
    </g>
  );
}
