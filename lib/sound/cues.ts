// The editor's own sounds. They are quieter than a relay, as they come with every stroke.
import type { EditorEvent } from "../editor/events.ts";
import type { Mode, Strike } from "./synthesis.ts";

const WOOD: Mode[] = [[290, 1, 0.014], [640, 0.6, 0.008], [1420, 0.3, 0.003]];
const WIRE: Mode[] = [[1250, 1, 0.012], [2540, 0.35, 0.006]];
const FELT: Mode[] = [[185, 1, 0.03], [262, 0.7, 0.022], [520, 0.3, 0.01]];
const BELL: Mode[] = [[784, 1, 0.16], [1574, 0.3, 0.09], [2164, 0.12, 0.05]];

/** Strikes on one thing, `gap` seconds apart. */
function phrase(modes: Mode[], level: number, pitches: number[], gap = 0): Strike[] {
  return pitches.map((pitch, i) => ({ at: i * gap, modes, level, pitch }));
}

export const CUES = {
  placed: phrase(WOOD, 0.09, [1]),
  wired: phrase(WIRE, 0.04, [1, 1.19], 0.035),
  removed: phrase(WOOD, 0.05, [0.8]),
  refused: phrase(FELT, 0.07, [1, 0.89], 0.1),
  passed: phrase(BELL, 0.05, [1, 1.5], 0.11),
  registered: phrase(BELL, 0.05, [1, 1.25, 1.5, 2], 0.08),
} satisfies Record<string, Strike[]>;

export type Cue = keyof typeof CUES;

export const CUE_OF_EVENT: Partial<Record<EditorEvent["kind"], Cue>> = {
  placed: "placed",
  moved: "placed",
  oriented: "placed",
  swapped: "placed",
  unpacked: "placed",
  redone: "placed",
  wired: "wired",
  erased: "removed",
  undone: "removed",
  refused: "refused",
};
