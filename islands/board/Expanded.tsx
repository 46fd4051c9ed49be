import type { JSX } from "preact";
import type { Circuit } from "../../lib/game/circuit.ts";
import { Contents } from "./BoardArt.tsx";
import { CELL } from "./geometry.ts";

/** What is on a board, with every part opened down to its relays. */
export function Expanded({ circuit, levels }: { circuit: Circuit; levels: Uint8Array }): JSX.Element {
  return (
    <g>
      <Contents circuit={circuit} levels={levels} />
      {circuit.instances.map(({ inside, rect, placement }, i) => {
        if (!inside) return null;
        const width = inside.circuit.design.width * CELL, height = inside.circuit.design.height * CELL;
        const transform = `translate(${(rect.x + rect.width / 2) * CELL} ${(rect.y + rect.height / 2) * CELL})
          rotate(${placement.rotation * 90}) scale(${placement.mirror ? -1 : 1} 1) translate(${-width / 2} ${
          -height / 2
        })`;
        return (
          <g key={i} transform={transform}>
            <rect class="opened-part" width={width} height={height} />
            <Expanded circuit={inside.circuit} levels={Uint8Array.from(inside.nets, (net) => levels[net])} />
          </g>
        );
      })}
    </g>
  );
}
