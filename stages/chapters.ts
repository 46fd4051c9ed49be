import type { Text } from "../lib/i18n/text.ts";

/** A chapter's title is `text.chapters[id]`. */
export type ChapterId = keyof Text["chapters"];

/** The main path's stages in order, by the names of their folders. After a change, run `npm run records`. */
export const CHAPTER_PLAN: readonly { id: ChapterId; stages: string[] }[] = [
  {
    id: "gates",
    stages: [
      "not",
      "nand",
      "and",
      "or",
      "xor",
    ],
  },
  {
    id: "arithmetic",
    stages: [
      "selector",
      "switch",
      "half-adder",
      "full-adder",
      "neg8",
      "zero8",
      "selector8",
      "add8",
      "inc8",
      "sub8",
    ],
  },
  {
    id: "alu",
    stages: [
      "logic8",
      "arith8",
      "alu8",
      "cond8",
    ],
  },
  {
    id: "memory",
    stages: [
      "sr-latch",
      "d-latch",
      "dff",
      "register-bit",
      "register8",
      "counter8",
      "ram4",
    ],
  },
  {
    id: "cpu",
    stages: [
      "control8",
      "cpu8",
    ],
  },
];

/** The optional chapter, Tricks. It is off the main path: it is counted in no score, and is downloaded apart. */
export const TRICK_PLAN: readonly string[] = [
  "all-four",
  "swap",
  "logic-slices",
  "toggle",
  "shared-pulse",
  "ring",
  "delay-line",
  "serial-inc",
];
