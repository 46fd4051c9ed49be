import type { Circuit } from "../game/circuit.ts";
import { netlistOf } from "../game/netlist.ts";
import { EventSim } from "../game/sim/event.ts";
import { CLASH, type Outcome } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";

/** Beyond this many steps, an edit starts the circuit afresh instead of replaying them. */
const MAX_REPLAY = 200;

/** What a board shows at one moment. */
export interface Reading {
  circuit: Circuit;
  /** Z, LOW, HIGH or CLASH for each net. */
  levels: Uint8Array;
  inputs: number;
  outputs: number;
  outcome: Outcome;
}

/** The circuit that the player pokes at. An edit replays their steps, so a board keeps what it remembered. */
export class LiveBoard {
  #circuit!: Circuit;
  #sim!: EventSim;
  #steps: number[] = [0];

  constructor(readonly spec: Pick<Specification, "inputs" | "outputs" | "clock">, circuit: Circuit) {
    this.rewire(circuit);
  }

  get inputs(): number {
    return this.#steps[this.#steps.length - 1];
  }

  rewire(circuit: Circuit): void {
    this.#circuit = circuit;
    this.#sim = new EventSim(netlistOf(circuit, this.spec.inputs, this.spec.outputs));
    this.replay(this.#steps);
  }

  /** Powers on and takes these steps. */
  replay(steps: readonly number[]): void {
    this.#sim.powerOn();
    this.#steps = [];
    for (const inputs of steps) this.#step(inputs);
  }

  set(inputs: number): void {
    if (this.#steps.length >= MAX_REPLAY) this.#steps = [inputs & ~this.spec.clock];
    this.#step(inputs);
  }

  read(): Reading {
    const sim = this.#sim, outcome = sim.outcome(0);
    const levels = sim.values();
    if (outcome === "short") sim.clash.forEach((clash, net) => levels[net] = clash ? CLASH : levels[net]);
    return { circuit: this.#circuit, levels, inputs: this.inputs, outputs: sim.outputs(), outcome };
  }

  #step(inputs: number): void {
    this.#steps.push(inputs);
    this.#sim.step(inputs);
  }
}
