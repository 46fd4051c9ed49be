// How long a clocked board goes on reading its inputs. An edge is taken twice from one state: once with an input
// changed after the board has come to rest, and once with it changed some rounds after the edge. If the two can then
// be told apart at the outputs, the board was still reading. Most tries go just past the longest hold found so far.
import { Random } from "../game/random.ts";
import { COPIES } from "../game/sim/words.ts";
import type { Specification } from "../game/stage.ts";
import type { ByPin } from "./sheet.ts";
import { drawInputs } from "./trials.ts";
import { forEachCopy, type Inputs, type WatchedSim, wordsOf } from "./watched-sim.ts";

const SEED = 1938;
/** Steps that bring out what is stored but not shown. */
const PEEKS = 2;

export class HoldMeter {
  readonly holds: ByPin;
  readonly #random = new Random(SEED);

  constructor(readonly spec: Specification, readonly sim: WatchedSim) {
    this.holds = spec.inputs.fields.filter(({ mask }) => mask !== spec.clock)
      .map(({ name }) => ({ pin: name, rounds: 0 }));
  }

  /**
   * Tries one change in each of the copies in `rising`, whose step from `start` to the simulator's present state was
   * an edge that took some `rounds`. The simulator is left as it was.
   */
  tryEdge(start: Int32Array, edge: Inputs, rising: number, rounds: number): void {
    if (!this.holds.length) return;
    const { sim } = this, random = this.#random, rested = sim.state.slice();
    const tries = Array.from({ length: COPIES }, () => {
      const hold = random.pick(this.holds), reach = random.pick([1, 3, Math.max(1, rounds - hold.rounds)]);
      return { hold, round: hold.rounds + random.below(reach) };
    });
    const changed = edge.map((inputs, copy) => inputs ^ this.#someBitsOf(tries[copy].hold.pin));
    const lookAtOutputs = this.#planLooks(changed);

    sim.stepWords(wordsOf(changed));
    const calm = lookAtOutputs();

    const inputsIn = (round: number): Int32Array =>
      wordsOf(forEachCopy((copy) => round >= tries[copy].round ? changed[copy] : edge[copy]));
    const lastChange = Math.max(...tries.map(({ round }) => round));
    sim.state.set(start);
    sim.stepWords(inputsIn(0), (round) => round < lastChange ? inputsIn(round + 1) : undefined);
    const upset = lookAtOutputs().reduce((copies, word, i) => copies | word ^ calm[i], 0);
    sim.state.set(rested);
    if (sim.isSpent) return;
    tries.forEach(({ hold, round }, copy) => {
      if ((upset & rising) >> copy & 1) hold.rounds = Math.max(hold.rounds, round + 1);
    });
  }

  #someBitsOf(pin: string): number {
    const { mask, shift, width } = this.spec.inputs.fields.find(({ name }) => name === pin)!;
    return this.#random.below(2) ? mask : 1 + this.#random.below(2 ** width - 1) << shift;
  }

  /** Gives a way to see all that matters of a state, as words, by the same steps each time. */
  #planLooks(inputs: Inputs): () => number[] {
    const { sim, spec } = this, random = this.#random;
    const peek = spec.behaviour.kind === "clocked" ? spec.behaviour.longRun?.peek : undefined;
    const peeks = peek
      ? Array.from(
        { length: PEEKS },
        () => forEachCopy(() => spec.inputs.pack(peek(random), drawInputs(spec, random) | spec.clock)),
      )
      : [];
    const last = peeks.at(-1) ?? inputs;
    // Some harm shows only when the clock has fallen, or at the next edge.
    const steps = [...peeks, last.map((held) => held & ~spec.clock), last].map(wordsOf);
    const seen = (): number[] => [sim.oscillating, ...sim.netlist.outputs.map((net) => sim.high[net])];
    return () => [
      ...seen(),
      ...steps.flatMap((step) => {
        sim.stepWords(step);
        return seen();
      }),
    ];
  }
}
