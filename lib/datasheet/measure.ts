// Works out a passing board's data sheet by taking steps and watching every round of them. What is seen is proved when
// the steps were all that there are, or when the circuit's structure allows nothing worse.
import type { Circuit } from "../game/circuit.ts";
import { outputsThatDriveZero } from "../game/explain/zero-outputs.ts";
import { listFor, type Netlist, netlistOf, netsFedBy, signalOrder } from "../game/netlist.ts";
import { Specification, type Stage } from "../game/stage.ts";
import type { Work } from "../game/verify/report.ts";
import { HoldMeter } from "./holds.ts";
import type { DataSheet } from "./sheet.ts";
import { type Trial, trialsFor } from "./trials.ts";
import { WatchedSim, wordsOf } from "./watched-sim.ts";

/** In nets and relays looked at, so that a sheet is the same on every machine. */
const SHEET_BUDGET = 60_000_000;
/** A small stage has few edges, so each is tried again and again. */
const TRIES_OF_RARE_EDGE = 16, RARE_EDGES = 16;

/** Gives nothing for a board so large and slow that the budget ends before one edge or change of inputs does. */
export function* dataSheetOf(
  stage: Stage,
  circuit: Circuit,
  budget = SHEET_BUDGET,
): Work<DataSheet | undefined> {
  const spec = new Specification(stage), netlist = netlistOf(circuit, spec.inputs, spec.outputs);
  const sim = new WatchedSim(netlist, budget), watch = new Watch(spec, sim), trials = trialsFor(spec, sim);
  let next = trials.next();
  while (!next.done) {
    watch.take(next.value);
    if (sim.isSpent) break;
    yield sim.work / budget;
    next = trials.next();
  }
  const proved = next.done === true && next.value;
  if (sim.isSpent && !(spec.clock ? watch.edges : watch.steps)) return undefined;

  const { fields } = spec.outputs;
  const pinsIn = (bits: number): string[] => fields.filter(({ mask }) => mask & bits).map(({ name }) => name);
  const drivesZero = pinsIn(watch.zeros), longest = proved ? undefined : longestPath(netlist);
  const answers = fields.map(({ name, shift, width }) => ({
    pin: name,
    rounds: Math.min(...watch.firstChanges.slice(shift, shift + width)),
  })).filter(({ rounds }) => rounds < Infinity);
  return {
    relays: netlist.relays.out.length,
    roundsToRest: { value: longest ?? watch.rounds, proved: proved || longest !== undefined },
    drivesZero,
    mayDriveZero: proved ? [] : [...outputsThatDriveZero(circuit)].filter((pin) => !drivesZero.includes(pin)),
    clocked: spec.clock
      ? {
        // Inputs can move in more ways than are tried, even on a small stage.
        holds: { value: watch.meter.holds, proved: false },
        answers: { value: answers, proved },
        glitches: { value: pinsIn(watch.glitches), proved },
      }
      : undefined,
  };
}

/** In relays. With no feedback, nothing can still be changing after that many rounds. */
function longestPath(netlist: Netlist): number | undefined {
  const order = signalOrder(netlist);
  if (!order) return undefined;
  const fed = netsFedBy(netlist), depths = new Int32Array(netlist.netCount);
  for (const net of order) {
    for (const next of listFor(fed, net)) depths[next] = Math.max(depths[next], depths[net] + 1);
  }
  return depths.reduce((a, b) => Math.max(a, b), 0);
}

/** The worst that has been seen so far. `zeros` and `glitches` are packed as the outputs are. */
class Watch {
  steps = 0;
  edges = 0;
  rounds = 0;
  zeros = 0;
  glitches = 0;
  /** For each output bit, in rounds after a rising edge. */
  readonly firstChanges: number[];
  readonly meter: HoldMeter;

  constructor(readonly spec: Specification, readonly sim: WatchedSim) {
    this.firstChanges = new Array(spec.outputs.bits).fill(Infinity);
    this.meter = new HoldMeter(spec, sim);
  }

  take({ before, after }: Trial): void {
    const { sim, spec } = this, { outputs } = sim.netlist, start = sim.state.slice();
    const copiesWhere = (test: (was: number, now: number) => number): number =>
      before?.reduce(
        (copies, was, copy) => test(was, after[copy]) & spec.clock ? copies | 1 << copy : copies,
        0,
      ) ?? 0;
    const ticking = copiesWhere((was, now) => was ^ now), rising = copiesWhere((was, now) => ~was & now);

    const shown = outputs.map((net) => sim.high[net]), hasMoved = new Int32Array(outputs.length);
    const rounds = sim.stepWords(wordsOf(after), (round) => {
      outputs.forEach((net, bit) => {
        const moved = shown[bit] ^ sim.high[net];
        if (moved & rising) this.firstChanges[bit] = Math.min(this.firstChanges[bit], round);
        if (moved & hasMoved[bit] & ticking) this.glitches |= 1 << bit;
        hasMoved[bit] |= moved;
        shown[bit] = sim.high[net];
      });
    });
    if (sim.isSpent) return;
    outputs.forEach((net, bit) => this.zeros |= sim.low[net] ? 1 << bit : 0);
    if (!before) return;
    this.steps++;
    this.rounds = Math.max(this.rounds, rounds);
    if (!rising) return;
    const tries = this.edges < RARE_EDGES && spec.inputs.bits < 8 ? TRIES_OF_RARE_EDGE : 1;
    for (let i = 0; i < tries; i++) this.meter.tryEdge(start, after, rising, rounds);
    if (!sim.isSpent) this.edges++;
  }
}
