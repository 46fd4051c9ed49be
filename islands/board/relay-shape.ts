// An upright relay about its centre, in the board's units. The editor and the canvas both draw these shapes.
import type { Orientation } from "../../lib/game/model.ts";
import { orientCell } from "../../lib/game/orientation.ts";

/** The arm turns about a pivot on the west–east axis. */
export const ARM = { pivot: -9, length: 17, openDegrees: 38 } as const;

const circle = (x: number, y: number, radius: number): number[] =>
  Array.from({ length: 13 }, (_, i) => i * Math.PI / 6)
    .flatMap((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);

const armAt = (degrees: number): number[] => {
  const angle = degrees * Math.PI / 180;
  return [ARM.pivot, 0, ARM.pivot + ARM.length * Math.cos(angle), ARM.length * Math.sin(angle)];
};

/** Each is some lines, given as x y x y… */
const SHAPES = {
  body: [[-14, -16, 8, -16, 16, -6, 16, 6, 8, 16, -14, 16, -16, 14, -16, -14, -14, -16]],
  core: [[-10, -12, 8, -12, 8, -7, -10, -7]],
  coil: [-8, -4, 0, 4].map((x) => [x, -6, x + 2, -13]),
  /** The fixed contact, which points the way that the signal goes. */
  contact: [[8, -4.5, 15.5, 0, 8, 4.5]],
  /** Marks a relay that opens when its coil is 1. */
  ring: [circle(-10, 10, 3)],
  openArm: [armAt(ARM.openDegrees)],
  closedArm: [armAt(0)],
};

export type RelayShape = keyof typeof SHAPES;

const known = new Map<RelayShape, string[]>();

/** As relative moves of an SVG path that has just moved to the relay's centre. */
export function relayPath(shape: RelayShape, orientation: Orientation): string {
  if (!known.has(shape)) known.set(shape, []);
  return known.get(shape)![orientation.rotation + (orientation.mirror ? 4 : 0)] ??= traced(
    SHAPES[shape],
    orientation,
  );
}

function traced(lines: number[][], orientation: Orientation): string {
  const tenths = (units: number): number => Math.round(units * 10);
  let path = "", pen = { x: 0, y: 0 };
  for (const line of lines) {
    for (let i = 0; i < line.length; i += 2) {
      const to = orientCell(
        { x: tenths(line[i]), y: tenths(line[i + 1]) },
        { width: 1, height: 1 },
        orientation,
      );
      path += `${i ? " " : "m"}${(to.x - pen.x) / 10} ${(to.y - pen.y) / 10}`;
      pen = to;
    }
  }
  return path;
}
