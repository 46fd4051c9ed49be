import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Expander } from "../../lib/game/circuit.ts";
import type { Design, PartLookup, Size } from "../../lib/game/model.ts";
import { Contents } from "../board/BoardArt.tsx";
import { CELL } from "../board/geometry.ts";
import { IsFar } from "../board/Layers.tsx";

/** Past this many cells a side, bold lines show more than fine detail does. */
const DETAILED_SIDE = 24;

interface ShrinkingProps {
  /** The board as it was, whose outline stays for comparison. */
  was: Size;
  design: Design;
  parts: PartLookup;
}

/** A board inside the outline that it had. It lies whichever way round matches that outline. */
export function Shrinking({ was, design, parts }: ShrinkingProps): JSX.Element {
  const isTurned = design.width > design.height !== was.width > was.height;
  const frame = isTurned ? { width: was.height, height: was.width } : was;
  const [width, height] = [
    Math.max(frame.width, design.width) * CELL,
    Math.max(frame.height, design.height) * CELL,
  ];
  const isFar = Math.max(width, height) > DETAILED_SIDE * CELL;
  const contents = useMemo(() => <Contents circuit={new Expander(parts).board(design)} />, [design]);
  const centred = (size: Size): string =>
    `translate(${(width - size.width * CELL) / 2}px, ${(height - size.height * CELL) / 2}px)`;
  return (
    <svg
      class={isFar ? "board far shrinking" : "board shrinking"}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      <rect
        class="was"
        width={frame.width * CELL}
        height={frame.height * CELL}
        style={{ transform: centred(frame) }}
      />
      <g style={{ transform: centred(design) }}>
        <rect class="surface" width={design.width * CELL} height={design.height * CELL} />
        <IsFar.Provider value={isFar}>{contents}</IsFar.Provider>
      </g>
    </svg>
  );
}
