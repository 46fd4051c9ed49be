import type { Netlist } from "../game/netlist.ts";
import { EventSim } from "../game/sim/event.ts";
import type { ReferenceRuns } from "../game/stage.ts";

interface Moment {
  inputs: number;
  outputs: number;
  before: number;
  /** The moments that have been reached from this one, by their inputs. */
  after?: Map<number, number>;
}

/** A run that goes on from the last is one more step, and any other is taken again from the start. */
export class SimulatedRuns implements ReferenceRuns {
  readonly #sim: EventSim;
  readonly #moments: Moment[] = [{ inputs: 0, outputs: 0, before: 0 }];
  #simIsAt = 0;

  constructor(netlist: Netlist) {
    this.#sim = new EventSim(netlist);
  }

  momentAfter(moment: number, inputs: number): number {
    const after = this.#moments[moment].after ??= new Map();
    if (!after.has(inputs)) {
      this.#goTo(moment);
      this.#sim.step(inputs);
      this.#simIsAt = this.#moments.push({ inputs, outputs: this.#sim.outputs(), before: moment }) - 1;
      after.set(inputs, this.#simIsAt);
    }
    return after.get(inputs)!;
  }

  outputsAfter(moment: number, inputs: number): number {
    return this.#moments[this.momentAfter(moment, inputs)].outputs;
  }

  #goTo(moment: number): void {
    if (moment === this.#simIsAt) return;
    const steps: number[] = [];
    for (let at = moment; at > 0; at = this.#moments[at].before) steps.push(this.#moments[at].inputs);
    this.#sim.powerOn();
    for (const inputs of steps.reverse()) this.#sim.step(inputs);
  }
}
