import type { JSX } from "preact";
import type { Circuit } from "../../lib/game/circuit.ts";
import { lazy } from "../kit/lazy.tsx";
import { BoardArt, Contents } from "./BoardArt.tsx";
import { CELL, isHuge } from "./geometry.ts";
import { IsFar } from "./Layers.tsx";

const BoardCanvas = lazy(async () => (await import("./BoardCanvas.tsx")).BoardCanvas);

/** Past this many cells a side, a thumbnail leaves out the fine detail. */
const DETAILED_SIDE = 24;

/** A board scaled to fit its box, with its parts open. `bare` leaves them shut, and leaves out the board and its pins. */
export function Thumbnail({ circuit, bare }: { circuit: Circuit; bare?: boolean }): JSX.Element {
  const { width, height } = circuit.design;
  const isFar = Math.max(width, height) > DETAILED_SIDE;
  if (bare ? isHuge(circuit) : isFar || circuit.depth > 0) return <BoardCanvas circuit={circuit} />;
  const margin = bare ? 0 : 1;
  const box = [-margin, -margin, Math.max(width, 1) + 2 * margin, Math.max(height, 1) + 2 * margin];
  return (
    <svg
      class={`board thumbnail${isFar ? " far" : ""}`}
      viewBox={box.map((cells) => cells * CELL).join(" ")}
      aria-hidden="true"
    >
      <IsFar.Provider value={isFar}>
        {bare ? <Contents circuit={circuit} /> : <BoardArt circuit={circuit} />}
      </IsFar.Provider>
    </svg>
  );
}
