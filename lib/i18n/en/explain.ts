import { CONDITIONS, type Instruction, spellOperation } from "../../computer/instruction-set.ts";
import type { Slip } from "../../game/explain/slips.ts";
import type { Basis } from "../../game/verify/report.ts";
import type { ByCode } from "../describe.ts";
import { count } from "./count.ts";

const slips: ByCode<Slip> = {
  "stops-short": ({ terminal }) =>
    `A wire stops just short of the terminal “${terminal}”. To connect them, draw right onto it.`,
  "undriven-output": ({ pin }) => `Nothing drives the output “${pin}” yet.`,
  "idle-input": ({ terminal }) => `Nothing drives a part’s input “${terminal}”, so it reads 0.`,
  "idle-coil": () => "Nothing drives a relay’s coil, the side with the zigzag, so it never switches.",
  "backwards-relay": () => "A relay seems to be backwards: signals pass only the way that its arrow points.",
};

const basis: Record<Basis["kind"], (n: number) => string> = {
  inputs: (n) => n === 2 ? "Right for both values of the input." : `Right for all ${count(n, "input")}.`,
  "inputs-and-shuffled": (n) => `Right for all ${count(n, "input")}, in order and then shuffled.`,
  states: (n) =>
    `Right for every step from every reachable state: all ${count(n, "situation")} that it can get into.`,
  proof: () => "Proved right for every legal run, of any length, from every power-on.",
  scripted: (n) => `Right for the ${count(n, "step")} that this stage sets.`,
  steps: (n) => `Right for ${count(n, "step")} of a long run.`,
};

function instruction(instruction: Instruction): string {
  switch (instruction.kind) {
    case "constant":
      return `put ${instruction.value} in A`;
    case "compute":
      return `put ${spellOperation(instruction)} in ${instruction.into}`;
    case "jump": {
      const condition = CONDITIONS[instruction.condition];
      if (condition === "never") return "never jump";
      return condition === "always" ? "jump to A" : `jump to A if ${instruction.on} ${condition} 0`;
    }
    case "store":
      return "store D in memory at A";
    case "halt":
      return "halt";
  }
}

export const explain = {
  slips,
  basis,
  instruction,
  place: (x: number, y: number, parts: string[]): string =>
    `at ${x},${y}` + (parts.length ? ` inside “${parts.join(" › ")}”` : ""),
  insidePart: (parts: string[], sentence: string): string =>
    `Inside the part “${parts.join(" › ")}”: ${sentence}`,
  drivers: {
    pin: (_: string, pin?: string): string => `the input “${pin}”`,
    one: (place: string): string => `the constant ${place}`,
    relay: (place: string, pin?: string): string =>
      `the relay ${place}` + (pin ? ` (passing on the input “${pin}”)` : ""),
  },
  short: (high: string, low: string, wire?: string): string =>
    `${wire ? `The wire “${wire}”` : "One wire"} gets 1 from ${high} and 0 from ${low}.`,
  shortedPin:
    "An input always drives 0 or 1, so it can’t be tied to another driver. Let it work a relay’s coil instead.",
  shortedRelay:
    "Outputs are safe to tie if they give only 1 or Z. Feed the relay from a constant 1, or keep it open while the other drives.",
  loop: (relays: number, place: string): string =>
    `A loop of ${count(relays, "relay")}, starting ${place}, never comes to rest.`,
  loops: {
    "no-starting-state": [
      "Two gates hold each other, as in the textbook latch. At power-on they are exactly alike, so both switch on together, then off together, for ever. Nothing chooses a starting state.",
      "Keep the bit with a self-holding relay instead: its output feeds its own coil. It starts off, and once on it stays on until its supply is cut.",
    ],
    race: ["Two gates that hold each other were let go in the same round, so both flip together for ever."],
    buzzer: [
      "It contradicts itself, like a buzzer: whenever it is on, it switches itself off, and the other way round.",
    ],
    circling: [
      "A pulse shorter than the loop keeps going round it. Make the loop shorter, or the pulse longer.",
    ],
  },
  wrongOutput: (pin: string, expected: string, actual: string, lanes: number[]): string =>
    `${pin} should be ${expected}, but is ${actual}` +
    (lanes.length ? ` (wrong in bit${lanes.length > 1 ? "s" : ""} ${lanes.join(", ")}).` : "."),
  undrivenOutput: (pin: string): string => `${pin} should be 1, but no signal reaches it (Z), so it reads 0.`,
  mistimings: {
    "not-zero-at-power-on": "Everything that is stored must be 0 at power-on, whatever the other inputs are.",
    "st-with-clock-high":
      "It stored because st changed while clk was high. It may store only at the moment that clk rises, so let st choose what is stored instead of gating the clock.",
    "follows-input":
      "It followed its input without a rising edge, as a plain latch does. It may change only at the moment that clk rises.",
    "gap":
      "The loop could hold this value, but for a moment nothing drove it. Each relay takes one round to answer, and the path that stored opened before the path that holds had closed. Slow motion shows it.",
    "falling-edge": "It changed when clk fell. It may change only at the moment that clk rises.",
  },
  powerOn: (values: string): string => values ? `Power on with ${values}` : "Power on",
  clockRises: "clk rises",
  clockFalls: "clk falls",
  withInstruction: (action: string, instruction: string): string => `${action}: ${instruction}`,
  when: (values: string): string => `When ${values}:`,
  now: "On the board right now:",
  afterSteps: "After these steps:",
};

export const inspect = {
  showCause: "Show on the board",
  lookInside: (part: string): string => `Look inside ${part}`,
  failingPart: (part: string): string => `The part “${part}” feeds this output, and fails its own stage.`,
  selfHolding: "A self-holding relay. Flip s and r to try it.",
  expected: "expected",
  actual: "actual",
  examples: "Some of the cases",
  truthTable: "Truth table",
  notation: "Show numbers as",
  notations: { decimal: "Dec", signed: "±", hex: "Hex", binary: "Bin" },
  notationNames: { decimal: "Decimal", signed: "Signed", hex: "Hexadecimal", binary: "Binary" },
  timing: "Timing diagram",
  failingRun: "Failure",
  script: (n: number, of: number): string => of > 1 ? `Run ${n}` : "Example",
  myRun: "My steps",
  step: "Step",
  stepOf: (step: number, of: number): string => `Step ${step} of ${of}`,
  legend: "The broad band is what is expected, and the line is what the board does.",
  slowMotion: "Slow motion",
  slowHelp: "Flip an input, then step through the rounds.",
  previousRound: "Previous round",
  nextRound: "Next round",
  round: (n: number): string => `Round ${n}`,
  atRest: "At rest",
  net: "Wire",
  bus: "Bus",
  undriven: "Nothing can drive it.",
  aboutZ: "Z means undriven. Coils and outputs read it as 0.",
  allOpen: (relays: number): string =>
    `${
      relays === 1 ? "The relay that drives it gives" : `All ${relays} relays that drive it give`
    } nothing now.`,
  drivenBy: (driver: string, level?: number): string => `${level ?? "Driven"} from ${driver}`,
  more: (n: number): string => `and ${n} more`,
  keepProbe: "Click the wire to keep this open.",
  pin: "Pin to the timing diagram",
  wireGone: "This wire is gone",
  unpin: "Unpin",
  trail: "Inside parts",
  myBoard: "My board",
  lookingInside: "You are looking inside a part, live. Nothing here can be changed.",
  safeToTie: "Gives only 1 or Z, so it can be tied to others",
  drivesZero: "Can drive 0, which shorts against a 1",
};
