// A large stage as a list of lines to get working one by one. A line is the stage itself, narrowed: only some
// inputs are tried, and only some outputs are watched. So a board that passes the stage passes every line.
import type { Values } from "../game/pins.ts";

export interface Line {
  id: string;
  /** Whether these inputs may come up in its test. */
  tries(inputs: Values): boolean;
  /** The outputs that it looks at. */
  watches: string[];
  /** A few inputs to show. On a clocked stage they are a program, with one tick of the clock for each. */
  example: Values[];
  /** Its piece of the schematic. A statement takes the place of an earlier line's of the same name. */
  piece: Record<string, string>;
}

export type Checklist = readonly Line[];

/** The schematic of these lines' pieces, put together in order. */
export function schematicOf(lines: Checklist): string {
  return Object.values(Object.assign({}, ...lines.map((line) => line.piece))).join("\n");
}
