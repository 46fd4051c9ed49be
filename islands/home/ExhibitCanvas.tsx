import { effect, type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Exhibit } from "../../lib/app/computer/exhibit.ts";
import { type Dive, Diving } from "../../lib/inspect/dive.ts";
import { PaintedCanvas } from "../board/painted-canvas.ts";
import { theme } from "../kit/appearance.ts";
import { followGestures } from "./gestures.ts";

interface CanvasProps {
  exhibit: Exhibit;
  dive: Signal<Dive>;
  label: string;
}

/** The exhibit, with every part open. */
export function ExhibitCanvas({ exhibit, dive, label }: CanvasProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current!, painted = new PaintedCanvas(canvas), { circuit, spec, reading } = exhibit;
    const measured = (): Diving =>
      new Diving(circuit.design, { width: canvas.clientWidth, height: canvas.clientHeight });
    const diving = signal(measured()), resizes = new ResizeObserver(() => diving.value = measured());
    resizes.observe(canvas);
    const stopPainting = effect(() => {
      const { x, y, cellSize } = diving.value.camera(dive.value), now = reading.value;
      const view = { ...diving.value.view, x, y, pixelsPerCell: cellSize };
      const inputs = now && spec.inputs.unpack(now.inputs);
      painted.show({ circuit, levels: now?.levels, inputs, view, opening: "all" }, theme.value);
    });
    const stopFollowing = followGestures(canvas, {
      isZoomedIn: () => dive.value.depth > 0,
      move: (from, to, factor) => dive.value = diving.value.moved(dive.value, from, to, factor),
    });
    return () => {
      resizes.disconnect();
      stopPainting();
      stopFollowing();
    };
  }, [exhibit]);
  return <canvas ref={ref} class="board-canvas" role="img" aria-label={label} />;
}
