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

/** Each round on the way to rest, were the board to take a step. */
function roundsOfStep(live: LiveBoard, sim: LiteralSim, inputs: number): Moment[] {
  const limit = Math.min(MAX_ROUNDS, MAX_NET_ROUNDS / sim.values.length), rounds: Moment[] = [];
  sim.values.set(live.read().levels.map((level) => level === CLASH ? HIGH : level));
  while (rounds.length < limit && sim.round(inputs)) {
    rounds.push({ levels: sim.values.slice(), inputs, outputs: sim.outputs() });
  }
  return rounds;
}

/** A board with memory starts from power-on. One without starts from its last case, so that the loop has no seam. */
function startOfLoop(circuit: Circuit, spec: Specification, cases: Case[]): LiveBoard {
  const live = new LiveBoard(spec, circuit);
  if (spec.behaviour.kind === "memoryless") live.set(cases.at(-1)!.steps.at(-1)!);
  return live;
}

/** In the order of the cases. With no frames to spare, each case is shown only at rest. */
export function* framesOf(
  circuit: Circuit,
  spec: Specification,
  cases: Case[],
  maxFrames = MAX_FRAMES,
): Generator<Frame> {
  const live = startOfLoop(circuit, spec, cases);
  const sim = new LiteralSim(netlistOf(circuit, spec.inputs, spec.outputs));
  const share = Math.max(0, Math.floor(maxFrames / cases.length) - 1);
  const rest = within(PACE.loop / cases.length, PACE.shortestRest, PACE.longestRest);
  for (const [index, { steps }] of cases.entries()) {
    const all: Moment[] = [];
    for (const inputs of steps) {
      if (share > 0) all.push(...roundsOfStep(live, sim, inputs));
      live.set(inputs);
    }
    // The last round that changes anything is the picture at rest.
    const rounds = evenlySpaced(all.slice(0, -1), share);
    const milliseconds = within(PACE.moving / rounds.length, PACE.fastestRound, PACE.slowestRound);
    for (const round of rounds) yield { ...round, index, isAtRest: false, milliseconds };
    const { levels, inputs, outputs } = live.read();
    yield { levels, inputs, outputs, index, isAtRest: true, milliseconds: rest };
  }
}

/** The same loop, begun at the rest with the most nets lit. A first frame stands for it wherever it isn't played. */
export function fromBrightest(frames: Frame[]): Frame[] {
  const lit = frames.map(({ isAtRest, levels }) =>
    isAtRest ? levels.filter((level) => level === HIGH).length : -1
  );
  const start = lit.indexOf(Math.max(...lit));
  return [...frames.slice(start), ...frames.slice(0, start)];
}

export const firstFrame = (circuit: Circuit, spec: Specification, cases: Case[]): Frame =>
  fromBrightest([...framesOf(circuit, spec, cases, 0)])[0];
