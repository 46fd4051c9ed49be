import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LiveBoard, specificationOf } from "../../lib/editor/live.ts";
import { parseBoardText } from "../../lib/game/board-text.ts";
import { Expander } from "../../lib/game/circuit.ts";
import { cellOutside } from "../../lib/game/model.ts";
import { BoardArt } from "./BoardArt.tsx";
import { CELL } from "./geometry.ts";

/** A small board of primitives, given as text, whose inputs can be flipped. */
export function Demo({ board, caption }: { board: string; caption: string }): JSX.Element {
  const live = useMemo(() => {
    const design = parseBoardText(board);
    return new LiveBoard(specificationOf(design), new Expander(() => undefined).board(design));
  }, [board]);
  const reading = useSignal(live.read());
  const { circuit, inputs } = reading.value, { design } = circuit;
  const across = design.width + 2, down = design.height + 2;
  const flip = (mask: number): void => {
    live.set(inputs ^ mask);
    reading.value = live.read();
  };
  return (
    <figure class="demo">
      <div>
        <svg class="board" viewBox={`${-CELL} ${-CELL} ${across * CELL} ${down * CELL}`} aria-hidden="true">
          <BoardArt circuit={circuit} levels={reading.value.levels} />
        </svg>
        {design.pins.filter((pin) => pin.dir === "in").map((pin) => {
          const { x, y } = cellOutside(design, pin), mask = live.spec.inputs.mask(pin.name);
          const [left, top, width, height] = [(x + 1) / across, (y + 1) / down, 1 / across, 1 / down].map((
            part,
          ) => `${part * 100}%`);
          return (
            <button
              key={pin.name}
              type="button"
              style={{ left, top, width, height }}
              aria-label={pin.name}
              aria-pressed={(inputs & mask) !== 0}
              onClick={() => flip(mask)}
            />
          );
        })}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
