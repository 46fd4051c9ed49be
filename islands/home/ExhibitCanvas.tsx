import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Exhibit } from "../../lib/app/computer/exhibit.ts";
import { type Dive, Diving } from "../../lib/inspect/dive.ts";
import { coloursOfTheme, paintBoard } from "../board/paint/paint.ts";
import { theme } from "../kit/appearance.ts";
import { prefersStillness } from "../kit/motion.ts";
import { followGestures } from "./gestures.ts";

const SWING_MS = 110;
/** In pixels: in a smaller cell an arm can't be seen to swing, so it isn't worth more frames. */
const SWINGING_CELL = 24;
const MAX_DENSITY = 2;

interface CanvasProps {
  exhibit: Exhibit;
  dive: Signal<Dive>;
  label: string;
}

/** The exhibit with every part open. It is painted only when something has changed, and at most once a frame. */
export function ExhibitCanvas({ exhibit, dive, label }: CanvasProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current!, context = canvas.getContext("2d")!, { circuit, spec, reading } = exhibit;
    const diving = (): Diving =>
      new Diving(circuit.design, { width: canvas.clientWidth, height: canvas.clientHeight });
    let frame: number | undefined, levels: Uint8Array | undefined, earlier = levels, changedAt = 0;

    function paint(): void {
      frame = undefined;
      const { view } = diving(), { x, y, cellSize } = diving().camera(dive.peek()), now = reading.peek();
      const progress = (performance.now() - changedAt) / SWING_MS;
      const isSwinging = progress < 1 && cellSize >= SWINGING_CELL && !prefersStillness();
      clear(context);
      paintBoard(context, {
        circuit,
        levels,
        inputs: now && spec.inputs.unpack(now.inputs),
        colours: coloursOfTheme(theme.peek()),
        view: { ...view, x, y, pixelsPerCell: cellSize },
        opening: "all",
        swing: isSwinging && earlier ? { from: earlier, progress } : undefined,
      });
      if (isSwinging) paintSoon();
    }
    function paintSoon(): void {
      frame ??= requestAnimationFrame(paint);
    }

    const resizes = new ResizeObserver(paintSoon);
    resizes.observe(canvas);
    const stops = [
      dive.subscribe(paintSoon),
      theme.subscribe(paintSoon),
      reading.subscribe((now) => {
        earlier = levels;
        levels = now?.levels;
        changedAt = performance.now();
        paintSoon();
      }),
      followGestures(canvas, {
        isZoomedIn: () => dive.peek().depth > 0,
        move: (from, to, factor) => dive.value = diving().moved(dive.peek(), from, to, factor),
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      resizes.disconnect();
      if (frame !== undefined) cancelAnimationFrame(frame);
    };
  }, [exhibit]);
  return <canvas ref={ref} role="img" aria-label={label} />;
}

/** Also matches the canvas to its size on the screen. */
function clear(context: CanvasRenderingContext2D): void {
  const { canvas } = context, density = Math.min(devicePixelRatio, MAX_DENSITY);
  const width = Math.round(canvas.clientWidth * density), height = Math.round(canvas.clientHeight * density);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.reset();
  context.scale(density, density);
}
