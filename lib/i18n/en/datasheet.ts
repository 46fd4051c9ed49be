import { count } from "./count.ts";

const rounds = (n: number): string => count(n, "round");

export const sheet = {
  title: "Data sheet",
  titleOf: (part: string): string => `Data sheet: ${part}`,
  measuring: "Measuring…",
  unmeasured: "This part could not be measured.",
  proved: "proved",
  measured: "measured",
  aboutBasis:
    "What is proved holds on every legal run. What is measured held on all the runs that were tried.",
  none: "none",
  list: (items: string[]): string => items.join(", "),
  pinRounds: (pin: string, n: number): string => `${rounds(n)} for ${pin}`,
  perhaps: (pin: string): string => `${pin} (not seen, but not ruled out)`,
  relays: "Relays",
  rest: "Comes to rest",
  atMost: (n: number): string => `within ${rounds(n)}`,
  aboutRest: "A round is the time that a signal takes to pass one relay.",
  zero: "Can drive 0",
  aboutZero: "Tied to an output that gives 1, a 0 makes a short.",
  aboutNoZero: "Its outputs give only 1 or Z, so they are safe to tie to others.",
  hold: "Inputs must hold still",
  aboutHold:
    "It goes on reading them for this long after clk rises. If one changes sooner, it may store the wrong value.",
  answer: "Outputs first change",
  aboutAnswer:
    "This long after clk rises. It can feed a part on the same clock whose input must hold still no longer.",
  glitch: "Glitches",
  aboutGlitch: "An output that glitches flickers before it settles when clk moves, so it makes a bad clock.",
};

export const marks = {
  zero: "◆ drives 0",
  hold: (n: number): string => `holds ${rounds(n)}`,
  glitch: "glitches",
};

export const swap = {
  "drives-zero": (pins: string): string =>
    `It can drive a 0 on ${pins}, unlike the present part. Tied to a 1, that would short.`,
  "may-drive-zero": (pins: string): string =>
    `It may be able to drive a 0 on ${pins}, unlike the present part. Tied to a 1, that would short.`,
  "reads-longer": (pins: string, now: number, before: number): string =>
    `It reads ${pins} for longer after clk rises: ${
      rounds(now)
    } instead of ${before}. A change in that time can make it store the wrong value.`,
  glitches: (pins: string): string =>
    `It glitches on ${pins}, unlike the present part: the value flickers before it settles.`,
  "answers-sooner": (pins: string, now: number, before: number): string =>
    `It changes ${pins} sooner after clk rises: in ${
      rounds(now)
    } instead of ${before}. The next part may still be reading.`,
};

export const trouble = {
  part: (name: string, x: number, y: number): string => `“${name}” at ${x},${y}`,
  output: (part: string, pin: string): string => `the output “${pin}” of ${part}`,
  stillReading: (part: string, pin: string, after: number): string =>
    `The part ${part} was still reading its input “${pin}” when that changed, ${
      after ? `${rounds(after)} after` : "in the same round that"
    } its clk rose.`,
  readingAdvice:
    "With such inputs held still, these steps pass. Use a part that reads for less time (see its data sheet), or delay the input with relays.",
  glitchAsClock: (part: string, source?: string): string =>
    `The part ${part} took a glitch${
      source ? ` on ${source}` : ""
    } for a clock edge: its clk flickered before it settled.`,
  glitchAdvice:
    "Without the flicker, these steps pass. Give the part the board’s own clk, and let another input choose when it stores.",
  zeroShorts: (part: string, pin: string): string =>
    `The 0 comes from the output “${pin}” of the part ${part}.`,
  zeroAdvice:
    "Without that 0, this wire would not short. Use a part that gives only 1 or Z, or don’t tie this output.",
};
