import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { LiveBoard, specificationOf } from "../../lib/inspect/live.ts";
import { cellOutside } from "../../lib/game/model.ts";
import { demoCircuit } from "../../stages/demos.ts";
import type { Idea } from "../../lib/catalogue/ideas.ts";
import { hearRelays } from "../sound/hear.ts";
import { BoardArt } from "./BoardArt.tsx";
import { CELL } from "./geometry.ts";

const percent = (share: number): string => `${share * 100}%`;

/** The small board that shows an idea, with inputs that can be flipped. */
export function Demo({ idea, caption }: { idea: Idea; caption?: string }): JSX.Element {
  const live = useMemo(() => {
    const circuit = demoCircuit(idea);
    return new LiveBoard(specificationOf(circuit.design), circuit);
  }, [idea]);
  const reading = useSignal(live.read());
  useEffect(() => hearRelays({ spec: live.spec, reading }), [live]);
  const { circuit, inputs, levels } = reading.value, { design } = circuit;
  const across = design.width + 2, down = design.height + 2;
  const flip = (mask: number): void => {
    live.set(inputs ^ mask);
    reading.value = live.read();
  };
  return (
    <figure class="demo" data-idea={idea}>
      <div style={{ "--across": across }}>
        <svg class="board" viewBox={`${-CELL} ${-CELL} ${across * CELL} ${down * CELL}`} aria-hidden="true">
          <BoardArt circuit={circuit} levels={levels} inputs={live.spec.inputs.unpack(inputs)} />
        </svg>
        {design.pins.filter((pin) => pin.dir === "in").map((pin) => {
          const { x, y } = cellOutside(design, pin), mask = live.spec.inputs.mask(pin.name);
          return (
            <button
              key={pin.name}
              type="button"
              style={{ left: percent((x + 1.5) / across), top: percent((y + 1.5) / down) }}
              aria-label={pin.name}
              aria-pressed={(inputs & mask) !== 0}
              onClick={() => flip(mask)}
            />
          );
        })}
      </div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
