// Paints a board on a canvas, with its parts as glass cases. It reads nothing of the page, so it runs in a worker too.
import type { Circuit } from "../../../lib/game/circuit.ts";
import { MAX_SIDE } from "../../../lib/game/limits.ts";
import type { Values } from "../../../lib/game/pins.ts";
import { sizeProblem } from "../../../lib/game/wiring.ts";
import { isOpen, type Opening } from "../opening.ts";
import { CELL } from "../strokes.ts";
import { paintCases, paintNamePlates, paintSurface } from "./cases.ts";
import type { Colours } from "./colours.ts";
import type { Context, Easel } from "./easel.ts";
import { paintBusValues, paintPinNames, paintPins, paintSplitsAndOnes } from "./fittings.ts";
import { paintMosaic } from "./mosaic.ts";
import { paintRelays } from "./relays.ts";
import { type Scene, sceneOf, type Swing } from "./scene.ts";
import { paintWires } from "./wires.ts";

export { type Colours, coloursOfTheme } from "./colours.ts";

/** All in pixels. As in a `Camera`, `x` and `y` are where the board's north-west corner is in the view. */
export interface View {
  x: number;
  y: number;
  pixelsPerCell: number;
  width: number;
  height: number;
}

export interface Painting {
  circuit: Circuit;
  /** What each net holds. Without it the board is drawn unpowered. */
  levels?: Uint8Array;
  /** What the input pins give, which in a short is not what their nets hold. */
  inputs?: Values;
  colours: Colours;
  view: View;
  opening: Opening;
  /** False leaves out the name plates of open parts, and names beside pins. */
  names?: boolean;
  swing?: Swing;
  /** Paints only the open parts, over a board that something else has drawn. */
  insidesOnly?: boolean;
}

/** Past this many things in view, the board is a mosaic. */
const MAX_THINGS = 40_000;

/**
 * The view lies at the context's origin, and the context may be moved and scaled, as for a dense screen. What lies round
 * the board is left as it is, so clear it first or fill it with `colours.page`. Pins take one cell beyond each edge, and
 * from afar their names take about 40 pixels more.
 */
export function paintBoard(context: Context, painting: Painting): void {
  const { circuit, levels, inputs, view, opening, swing, insidesOnly, names = true } = painting;
  if (sizeProblem(circuit.design, MAX_SIDE.any) || !(view.pixelsPerCell > 0)) return;
  const easel = easelFor(context, painting);
  const scene = sceneOf({
    circuit,
    levels,
    swing,
    insidesOnly,
    window: easel.window,
    opens: ({ rect }) => isOpen(rect, opening, view.pixelsPerCell),
  });

  context.save();
  context.beginPath();
  context.rect(0, 0, view.width, view.height);
  context.clip();
  context.resetTransform();
  context.textAlign = "center";
  context.textBaseline = "middle";
  if (!insidesOnly) paintSurface(easel, circuit.design);
  if (countOf(scene) > MAX_THINGS) {
    paintMosaic(easel, scene, circuit.design);
  } else {
    paintCases(easel, scene.cases);
    paintWires(easel, scene.bundles);
    paintSplitsAndOnes(easel, scene);
    paintRelays(easel, scene.relays);
    paintBusValues(easel, scene);
  }
  if (!insidesOnly) paintPins(easel, circuit, levels, inputs);
  if (names) paintNamePlates(easel, scene.cases);
  if (names && !insidesOnly) paintPinNames(easel, circuit);
  context.restore();
}

function easelFor(context: Context, { view, colours }: Painting): Easel {
  const { a: density, e: left, f: top } = context.getTransform(), unit = view.pixelsPerCell / CELL;
  return {
    context,
    colours,
    density,
    origin: { x: left + view.x * density, y: top + view.y * density },
    scale: unit * density,
    cellSize: view.pixelsPerCell,
    window: { x: -view.x / unit, y: -view.y / unit, width: view.width / unit, height: view.height / unit },
  };
}

function countOf({ cases, bundles, relays, ones, splits }: Scene): number {
  const strokes = bundles.reduce((sum, { strokes }) => sum + strokes.length / 4, 0);
  return strokes + cases.length + relays.length + ones.length + splits.length;
}
