// Wires run only across and down, so they are filled as rectangles on whole pixels: sharp, and far quicker than paths.
import type { LevelName } from "../levels.ts";
import { CELL } from "../strokes.ts";
import { type Colours, mixed } from "./colours.ts";
import type { Easel } from "./easel.ts";
import type { Bundle } from "./scene.ts";

interface Weight {
  /** In the board's units. */
  near: number;
  /** In pixels: what it is kept to from afar, while there is room in a cell. */
  far: number;
}

/** 1 is heavy, 0 is light, Z is dotted and a short is heavy and broken, so that colour is never the only sign. */
const LOOKS: Record<LevelName, { wire: Weight; bus: Weight; dash?: number }> = {
  unpowered: { wire: { near: 3, far: 1 }, bus: { near: 9, far: 2.5 } },
  z: { wire: { near: 2.4, far: 1 }, bus: { near: 7, far: 2.5 }, dash: 4 },
  low: { wire: { near: 2.4, far: 1 }, bus: { near: 8, far: 2.5 } },
  high: { wire: { near: 5, far: 1.7 }, bus: { near: 11, far: 3.4 } },
  short: { wire: { near: 10, far: 3 }, bus: { near: 12, far: 4 }, dash: 6 },
};
/** In pixels a cell. From further off, Z is faint instead of dotted, and joints aren't marked. */
const DOTTED = 20, JOINTED = 12;
const GLOW = { opacity: 0.14, spread: 2.8 };

export function colourOfLevel(colours: Colours, level: LevelName): string {
  return level === "unpowered" ? mixed(colours.metal, colours.surface, 0.3) : colours[level];
}

export function paintWires(easel: Easel, bundles: Bundle[]): void {
  const { context, colours, cellSize } = easel;
  context.globalAlpha = GLOW.opacity;
  for (const bundle of bundles.filter(({ level }) => level === "high" || level === "short")) {
    context.fillStyle = colourOfLevel(colours, bundle.level);
    const weight = weightOf(easel, bundle), wire = weightOf(easel, { ...bundle, isBus: false });
    fillStrokes(easel, bundle.strokes, weight + 2 * Math.round(wire * (GLOW.spread - 1) / 2));
  }
  context.globalAlpha = 1;
  for (const bundle of bundles) {
    const { level, strokes, joints } = bundle, { dash } = LOOKS[level], weight = weightOf(easel, bundle);
    const isFaint = level === "z" && cellSize < DOTTED;
    context.fillStyle = isFaint ? mixed(colours.z, colours.surface, 0.25) : colourOfLevel(colours, level);
    if (dash && !isFaint) fillDashes(easel, strokes, weight, Math.max(dash, 2 * easel.density / easel.scale));
    else fillStrokes(easel, strokes, weight);
    if (cellSize >= JOINTED && !bundle.isBus) fillJoints(easel, joints, weight);
  }
}

/** In the canvas's pixels. Less than one makes a fainter line. */
function weightOf({ scale, density }: Easel, { level, isBus }: Bundle): number {
  const { near, far } = LOOKS[level][isBus ? "bus" : "wire"];
  const room = CELL * scale * Math.min(0.8, 0.27 * far);
  const weight = Math.max(near * scale, Math.min(far * density, room));
  return weight < 1 ? weight : Math.round(weight);
}

function fillStrokes({ context, origin, scale }: Easel, strokes: number[], weight: number): void {
  const x = origin.x - weight / 2, y = origin.y - weight / 2;
  for (let i = 0; i < strokes.length; i += 4) {
    const left = Math.round(x + strokes[i] * scale), top = Math.round(y + strokes[i + 1] * scale);
    const right = Math.round(x + strokes[i + 2] * scale), bottom = Math.round(y + strokes[i + 3] * scale);
    context.fillRect(left, top, right - left + weight, bottom - top + weight);
  }
}

/** Dashes are counted from the board's corner, so that they stay in step across parts and as the view moves. */
function fillDashes(
  { context, origin, scale, window }: Easel,
  strokes: number[],
  weight: number,
  dash: number,
): void {
  const length = Math.max(1, Math.round(dash * scale)), period = 2 * dash;
  const firstFrom = (start: number): number => Math.ceil((start - dash / 2) / period) * period;
  for (let i = 0; i < strokes.length; i += 4) {
    const [left, top, right, bottom] = [strokes[i], strokes[i + 1], strokes[i + 2], strokes[i + 3]];
    if (top === bottom) {
      const y = Math.round(origin.y + top * scale - weight / 2),
        end = Math.min(right, window.x + window.width);
      for (let x = firstFrom(Math.max(left, window.x - period)); x < end; x += period) {
        context.fillRect(Math.round(origin.x + x * scale), y, length, weight);
      }
    } else {
      const x = Math.round(origin.x + left * scale - weight / 2),
        end = Math.min(bottom, window.y + window.height);
      for (let y = firstFrom(Math.max(top, window.y - period)); y < end; y += period) {
        context.fillRect(x, Math.round(origin.y + y * scale), weight, length);
      }
    }
  }
}

function fillJoints({ context, origin, scale }: Easel, joints: number[], weight: number): void {
  const radius = Math.max(5 * scale, weight);
  const onWire = (at: number): number => Math.round(at - weight / 2) + weight / 2;
  for (let i = 0; i < joints.length; i += 2) {
    context.beginPath();
    context.arc(
      onWire(origin.x + joints[i] * scale),
      onWire(origin.y + joints[i + 1] * scale),
      radius,
      0,
      2 * Math.PI,
    );
    context.fill();
  }
}
