// The frames of an animation. Each case is shown round by round and then at rest. Where a case has more rounds than
// its share of the frames, evenly spaced ones stand for them all.
import type { Circuit } from "../game/circuit.ts";
import { netlistOf } from "../game/netlist.ts";
import { CLASH, HIGH, LiteralSim } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import { LiveBoard } from "../inspect/live.ts";
import type { Case } from "./cases.ts";

export const MAX_FRAMES = 96;
/** A step is followed for this many rounds at most, and for fewer on a huge board. An oscillation never ends. */
const MAX_ROUNDS = 200, MAX_NET_ROUNDS = 2_000_000;
/** In milliseconds. A case's rounds share `moving`, within the limits for one round. */
const PACE = {
  moving: 500,
  fastestRound: 60,
  slowestRound: 160,
  loop: 6000,
  shortestRest: 350,
  longestRest: 900,
};

export interface Frame {
  levels: Uint8Array;
  inputs: number;
  outputs: number;
  /** Which case it belongs to. */
  index: number;
  isAtRest: boolean;
  milliseconds: number;
}

type Moment = Pick<Frame, "levels" | "inputs" | "outputs">;

const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export function evenlySpaced<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor(i * items.length / count)]);
}

/** Takes a step, and gives each round on the way to rest. */
function roundsOfStep(live: LiveBoard, sim: LiteralSim, inputs: number): Moment[] {
  const limit = Math.min(MAX_ROUNDS, MAX_NET_ROUNDS / sim.values.length), rounds: Moment[] = [];
  sim.values.set(live.read().levels.map((level) => level === CLASH ? HIGH : level));
  while (rounds.length < limit && sim.round(inputs)) {
    rounds.push({ levels: sim.values.slice(), inputs, outputs: sim.outputs() });
  }
  live.set(inputs);
  return rounds;
}

/** A board that has been through its cases once, so that the first case follows from the last. */
function afterOneLap(circuit: Circuit, spec: Specification, cases: Case[]): LiveBoard {
  const live = new LiveBoard(spec, circuit);
  live.replay([0, ...cases.flatMap(({ steps }) => steps)]);
  return live;
}

/** The loop's first frame, which stands for it wherever it isn't played: the last case at rest. */
export function firstFrame(circuit: Circuit, spec: Specification, cases: Case[]): Frame {
  return restingFrame(afterOneLap(circuit, spec, cases), cases.length - 1, cases);
}

function restingFrame(live: LiveBoard, index: number, cases: Case[]): Frame {
  const { levels, inputs, outputs } = live.read();
  const milliseconds = within(PACE.loop / cases.length, PACE.shortestRest, PACE.longestRest);
  return { levels, inputs, outputs, index, isAtRest: true, milliseconds };
}

export function* framesOf(
  circuit: Circuit,
  spec: Specification,
  cases: Case[],
  maxFrames = MAX_FRAMES,
): Generator<Frame> {
  const live = afterOneLap(circuit, spec, cases);
  const sim = new LiteralSim(netlistOf(circuit, spec.inputs, spec.outputs));
  const share = Math.max(0, Math.floor(maxFrames / cases.length) - 1);
  for (const [index, { steps }] of cases.entries()) {
    yield restingFrame(live, (index || cases.length) - 1, cases);
    // The last round that changes anything is the picture at rest.
    const rounds = evenlySpaced(
      steps.flatMap((inputs) => roundsOfStep(live, sim, inputs)).slice(0, -1),
      share,
    );
    const milliseconds = within(PACE.moving / rounds.length, PACE.fastestRound, PACE.slowestRound);
    for (const round of rounds) yield { ...round, index, isAtRest: false, milliseconds };
  }
}
