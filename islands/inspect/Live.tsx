import type { JSX } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { levelsWithin } from "../../lib/game/explain/places.ts";
import { BoardArt } from "../board/BoardArt.tsx";
import { ShownBoard } from "../board/glass-state.ts";
import { Spotlight } from "../board/Spotlight.tsx";
import type { Inspection } from "../../lib/app/inspection.ts";

/** The board in view, with its signals. */
export function Live({ inspection }: { inspection: Inspection }): JSX.Element {
  const interior = inspection.interior.value;
  const { levels, slow, inputs } = inspection.reading.value;
  const driven = inspection.isInside ? undefined : inspection.spec.inputs.unpack(inputs);
  const within = useMemo(() => levelsWithin(interior, levels), [interior, levels]),
    shown = useContext(ShownBoard);
  useLayoutEffect(() => {
    if (shown) shown.value = { circuit: interior.circuit, levels: within };
  }, [interior.circuit, within]);
  return (
    <g>
      <BoardArt circuit={interior.circuit} levels={within} inputs={driven} />
      {slow && <Spotlight interior={interior} look="changed" nets={slow.changed} />}
    </g>
  );
}
