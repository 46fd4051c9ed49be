import type { Circuit } from "../game/circuit.ts";
import { MAX_PACKED_BITS } from "../game/limits.ts";
import { type Design, pinWidth } from "../game/model.ts";
import { netlistOf } from "../game/netlist.ts";
import { EventSim, PAGE_ALLOWANCE } from "../game/sim/event.ts";
import { CLASH, LiteralSim, type Outcome } from "../game/sim/literal.ts";
import { type Behaviour, Specification } from "../game/stage.ts";

/** For a board with no stage: its pins, and no expectations. Those past a word's worth of bits are left out. */
export function specificationOf({ pins }: Pick<Design, "pins">): Specification {
  const [inputs, outputs] = ["in", "out"].map((dir) => {
    let bits = 0;
    return pins.filter((pin) => pin.dir === dir).filter((pin) => {
      bits += pinWidth(pin);
      return bits <= MAX_PACKED_BITS;
    });
  });
  const behaviour: Behaviour = inputs.some((pin) => pin.name === "clk" && pinWidth(pin) === 1)
    ? { kind: "clocked", next: () => 0, outputs: () => ({}), scripts: [] }
    : { kind: "memoryless", outputs: () => ({}) };
  return new Specification({ id: "", inputs, outputs, maxSide: Infinity, behaviour });
}

/** What a board shows at one moment. */
export interface Reading {
  circuit: Circuit;
  /** Z, LOW, HIGH or CLASH for each net. */
  levels: Uint8Array;
  inputs: number;
  outputs: number;
  outcome: Outcome;
  /** In slow motion: how far the last step has got, and the nets that this round changed. */
  slow?: { round: number; changed: number[]; isAtRest: boolean };
}

/** The circuit that the player pokes at. An edit replays their steps, so a board keeps what it remembered. */
export class LiveBoard {
  #circuit!: Circuit;
  #sim!: EventSim;
  #steps: readonly number[] = [0];
  #beforeLastStep!: Uint8Array;

  constructor(readonly spec: Specification, circuit: Circuit) {
    this.rewire(circuit);
  }

  /** The inputs of each step since power-on. */
  get steps(): readonly number[] {
    return this.#steps;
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
    this.#sim.allow(PAGE_ALLOWANCE);
    this.#sim.powerOn();
    for (const inputs of steps.slice(0, -1)) this.#sim.step(inputs);
    this.#takeLast(steps);
  }

  set(inputs: number): void {
    if (inputs === this.inputs) return;
    this.#takeLast([...this.#steps, inputs]);
  }

  /** The same steps on a board whose pins have changed. Each input that is still there keeps its values. */
  withPins(spec: Specification, circuit: Circuit): LiveBoard {
    const steps = this.#steps.map((inputs) => spec.inputs.pack(this.spec.inputs.unpack(inputs)));
    const live = new LiveBoard(spec, circuit);
    live.replay(steps.filter((inputs, i) => inputs !== steps[i - 1]));
    return live;
  }

  read(): Reading {
    const sim = this.#sim;
    return {
      circuit: this.#circuit,
      levels: levelsOf(sim),
      inputs: this.inputs,
      outputs: sim.outputs(),
      outcome: sim.outcome(0),
    };
  }

  /** The board some rounds into its last step. Round 0 is the moment before it. */
  readRound(round: number): Reading {
    const sim = new LiteralSim(this.#sim.netlist);
    sim.values.set(this.#beforeLastStep);
    for (let i = 1; i < round; i++) sim.round(this.inputs);
    const before = sim.values.slice();
    if (round > 0 && !sim.round(this.inputs)) {
      return { ...this.read(), slow: { round, changed: [], isAtRest: true } };
    }
    const changed = [...before.keys()].filter((net) => before[net] !== sim.values[net]);
    // A clash in passing is no fault, so none is shown before rest.
    const moving = { levels: sim.values, outputs: sim.outputs(), outcome: "rest" } as const;
    return {
      circuit: this.#circuit,
      inputs: this.inputs,
      ...moving,
      slow: { round, changed, isAtRest: false },
    };
  }

  #takeLast(steps: readonly number[]): void {
    this.#steps = steps;
    this.#beforeLastStep = this.#sim.values();
    this.#sim.allow(PAGE_ALLOWANCE);
    this.#sim.step(this.inputs);
  }
}

function levelsOf(sim: EventSim): Uint8Array {
  const levels = sim.values();
  if (sim.outcome(0) === "short") {
    sim.clash.forEach((clash, net) => {
      if (clash) levels[net] = CLASH;
    });
  }
  return levels;
}
