// All that a painting shows, as plain data that can be sent to a worker.
import type { Circuit } from "../../../lib/game/circuit.ts";
import { MAX_SIDE } from "../../../lib/game/limits.ts";
import { type BorderPin, cellOutside, type Point, type Rect, type Size } from "../../../lib/game/model.ts";
import type { Values } from "../../../lib/game/pins.ts";
import { sizeProblem } from "../../../lib/game/wiring.ts";
import { centreOf } from "../geometry.ts";
import { type Named, namesBesidePins, namesFitPins } from "../lettering.ts";
import { type LevelName, levelName, valueLabel } from "../levels.ts";
import type { Opening } from "../opening.ts";
import { CELL } from "../strokes.ts";
import { mosaicOf } from "./mosaic.ts";
import { emptyScene, type Scene, sceneOf, type Swing } from "./scene.ts";

/** All in pixels. As in a `Camera`, `x` and `y` are where the board's north-west corner is in the view. */
export interface View {
  x: number;
  y: number;
  pixelsPerCell: number;
  width: number;
  height: number;
}

export interface Subject {
  circuit: Circuit;
  /** What each net holds. Without it the board is drawn unpowered. */
  levels?: Uint8Array;
  /** What the input pins give, which in a short is not what their nets hold. */
  inputs?: Values;
  view: View;
  opening: Opening;
  /** False leaves out what is written on open parts and beside pins. */
  names?: boolean;
  swing?: Swing;
  /** For painting over a board that is already drawn: just its open parts, or all that is on it. */
  only?: "insides" | "contents";
}

export interface SeenPin extends Point {
  pin: BorderPin;
  level: LevelName;
  /** What is written on it. */
  lines: string[];
}

export interface Plan {
  view: View;
  /** What is in view, in the board's units. */
  window: Rect;
  board: Size;
  hasSurface: boolean;
  hasNames: boolean;
  scene: Scene;
  /** Takes the place of a scene with too much in it. */
  mosaic?: Uint8Array;
  pins: SeenPin[];
  pinNames: Named[];
}

/** Past this many things in view, the board is a mosaic. */
const MAX_THINGS = 40_000;

export function planOf(subject: Subject): Plan {
  const { circuit, levels, view, opening, swing, only, names: hasNames = true } = subject;
  const { design } = circuit, { pixelsPerCell } = view, unit = pixelsPerCell / CELL;
  const window = {
    x: -view.x / unit,
    y: -view.y / unit,
    width: view.width / unit,
    height: view.height / unit,
  };
  const board = { width: design.width, height: design.height };
  const blank = {
    view,
    window,
    board,
    hasSurface: false,
    hasNames,
    scene: emptyScene(),
    pins: [],
    pinNames: [],
  };
  if (sizeProblem(design, MAX_SIDE.any) || !(pixelsPerCell > 0)) return blank;

  const scene = sceneOf({
    circuit,
    levels,
    swing,
    window,
    opening,
    pixelsPerCell,
    insidesOnly: only === "insides",
  });
  const contents = countOf(scene) > MAX_THINGS ? { mosaic: mosaicOf(scene, board) } : { scene };
  if (only) return { ...blank, ...contents };
  const pinNames = hasNames ? namesBesidePins(design, pixelsPerCell) : [];
  return { ...blank, ...contents, hasSurface: true, pins: pinsOf(subject), pinNames };
}

function countOf({ cases, bundles, relays, ones, splits }: Scene): number {
  const strokes = bundles.reduce((sum, { strokes }) => sum + strokes.length / 4, 0);
  return strokes + cases.length + relays.length + ones.length + splits.length;
}

function pinsOf({ circuit, levels, inputs, view }: Subject): SeenPin[] {
  const { design, wiring } = circuit, isNamed = namesFitPins(design, view.pixelsPerCell);
  return wiring.pins.map(({ pin, conductor }) => {
    const nets = circuit.netsOf(conductor), given = pin.dir === "in" ? inputs?.[pin.name] : undefined;
    const value = given?.toString() ?? (levels && valueLabel(nets, levels));
    const lines = [isNamed ? pin.name : undefined, value].filter((line) => line !== undefined);
    return { ...centreOf(cellOutside(design, pin)), pin, level: levelName(nets, levels), lines };
  });
}
