// The rules of signals once more, on formulas in place of values, so that one step stands for every state and input.
// Each net has two: whether it is 1, and whether it is 0. Rounds are run exactly, so Z, glitches and races all count.
import { constant, FALSE, type Formula, negatedIf, not } from "../game/formula/formula.ts";
import { listFor, type Netlist, netsFedBy, type PerNet, relaysDriving } from "../game/netlist.ts";
import { roundLimit } from "../game/sim/literal.ts";
import type { Work } from "../game/verify/report.ts";
import { OverBudget } from "../logic/budget.ts";
import type { Diagram, Diagrams } from "../logic/diagrams.ts";
import { LazyGraph } from "../logic/lazy-graph.ts";
import { cutLoops, type Loops } from "./loops.ts";

/** A circuit at rest. `kept` says of each kept net in turn whether it is 1, and whether it is 0. */
export interface Rest {
  inputs: Diagram[];
  kept: Diagram[];
}

export interface Observed {
  outputs: Diagram[];
  /** Where there is a short, or no rest. */
  faulty: Diagram;
}

/**
 * Formulas can go on growing when their values have stopped changing, so now and then the values are looked at. A look
 * at a ripple under way is dear, so it waits this much longer than the longest way through the circuit.
 */
const SPARE_ROUNDS = 40;
/** Bounds the memory that one step takes. */
const MAX_GATES = 2_000_000;
/** In the budget's units, what it costs to put one relay into formulas. */
const RELAY_WORK = 4;

export class SymbolicSim {
  readonly loops: Loops;
  readonly driving: PerNet;
  readonly fed: PerNet;
  readonly ones: ReadonlySet<number>;

  constructor(readonly diagrams: Diagrams, readonly netlist: Netlist) {
    this.loops = cutLoops(netlist);
    this.driving = relaysDriving(netlist);
    this.fed = netsFedBy(netlist);
    this.ones = new Set(netlist.ones);
  }

  /**
   * Takes a step from rest, or from power-on. The answer holds wherever `care` does, and `from` must really be at
   * rest there. Where it is `oscillating`, `kept` means nothing.
   */
  *step(
    from: Rest | undefined,
    inputs: Diagram[],
    care: Diagram,
  ): Work<{ kept: Diagram[]; oscillating: Diagram }> {
    const { netlist } = this, nets = new NetFormulas(this), limit = roundLimit(netlist);
    if (from) yield* nets.restAt(from);
    nets.setInputs(inputs);
    let due = new Set(
      from ? netlist.inputs.filter((_, bit) => inputs[bit] !== from.inputs[bit]) : nets.high.keys(),
    );
    let oscillating = FALSE;
    for (let round = 1; due.size > 0 && round <= limit; round++) {
      const changes = yield* nets.round(due);
      due = new Set();
      for (const { net } of changes) for (const fed of listFor(this.fed, net)) due.add(fed);
      if (round % (this.loops.depth + SPARE_ROUNDS) !== 0 && round < limit) continue;
      const moving = yield* nets.whereAny(changes.map((change) => nets.differs(change)), care);
      if (moving === FALSE) break;
      if (round === limit) oscillating = moving;
    }
    const kept = this.loops.kept.flatMap((net) => [nets.high[net], nets.low[net]]);
    return { kept: yield* nets.graph.diagramsOf(kept), oscillating };
  }

  /** What one more round would make of the kept nets, which at rest is what they are. */
  *redriven(rest: Rest): Work<Diagram[]> {
    const nets = new NetFormulas(this);
    yield* nets.restAt(rest);
    const levels = this.loops.kept.map((net) => nets.next(net));
    return yield* nets.graph.diagramsOf(levels.flatMap(({ high, low }) => [high, low]));
  }

  /** Takes nothing on trust: where one more round would change a net, the state is faulty. */
  *observe(rest: Rest, care: Diagram): Work<Observed> {
    const nets = new NetFormulas(this);
    yield* nets.restAt(rest);
    const restless = this.loops.kept.map((net) => nets.differs(nets.next(net)));
    const shorted = Array.from(nets.high.keys(), (net) => nets.clash(net));
    return {
      outputs: yield* nets.graph.diagramsOf(Array.from(this.netlist.outputs, (net) => nets.high[net])),
      faulty: yield* nets.whereAny([...restless, ...shorted], care),
    };
  }
}

interface Level {
  net: number;
  high: Formula;
  low: Formula;
}

/** Every net at one moment. At first all are Z. */
class NetFormulas {
  readonly graph: LazyGraph;
  readonly high: Int32Array;
  readonly low: Int32Array;
  /** By net, the input pins that drive it. */
  #pins = new Map<number, Formula[]>();

  constructor(readonly sim: SymbolicSim) {
    this.graph = new LazyGraph(sim.diagrams);
    this.high = new Int32Array(sim.netlist.netCount);
    this.low = new Int32Array(sim.netlist.netCount);
  }

  setInputs(inputs: Diagram[]): void {
    this.#pins = new Map();
    this.sim.netlist.inputs.forEach((net, bit) => {
      this.#pins.set(net, [...this.#pins.get(net) ?? [], this.graph.leaf(inputs[bit])]);
    });
  }

  *restAt({ inputs, kept }: Rest): Work<void> {
    const { graph, sim } = this;
    this.setInputs(inputs);
    sim.loops.kept.forEach((net, i) =>
      this.#set({ net, high: graph.leaf(kept[i * 2]), low: graph.leaf(kept[i * 2 + 1]) })
    );
    for (const net of sim.loops.derived) this.#set(this.next(net));
    yield* sim.diagrams.budget.pace(0);
  }

  /** Recomputes these nets at once. Returns those whose formulas changed, as they were before. */
  *round(due: Set<number>): Work<Level[]> {
    if (this.graph.gateCount > MAX_GATES) throw new OverBudget();
    const before: Level[] = [];
    for (const { net, high, low } of Array.from(due, (net) => this.#drive(net))) {
      // A net that only holds itself keeps its formulas, so that the rounds can run out of work.
      if (high === this.high[net] && low === this.low[net]) continue;
      const onlyLow = this.graph.and(low, not(high));
      if (high === this.high[net] && onlyLow === this.low[net]) continue;
      before.push({ net, high: this.high[net], low: this.low[net] });
      this.#set({ net, high, low: onlyLow });
    }
    yield* this.sim.diagrams.budget.pace(0);
    return before;
  }

  /** What a round would make of a net. */
  next(net: number): Level {
    const { high, low } = this.#drive(net);
    return { net, high, low: this.graph.and(low, not(high)) };
  }

  differs({ net, high, low }: Level): Formula {
    return this.graph.or(this.graph.xor(high, this.high[net]), this.graph.xor(low, this.low[net]));
  }

  clash(net: number): Formula {
    const { high, low } = this.#drive(net);
    return this.graph.and(high, low);
  }

  *whereAny(formulas: Formula[], care: Diagram): Work<Diagram> {
    const { graph } = this, cared = graph.leaf(care);
    const [any] = yield* graph.diagramsOf([graph.any(formulas.map((formula) => graph.and(formula, cared)))]);
    return any;
  }

  #set({ net, high, low }: Level): void {
    this.high[net] = high;
    this.low[net] = low;
  }

  /** Whether anything drives the net with 1, and whether anything drives it with 0. */
  #drive(net: number): Level {
    const { graph, sim } = this,
      { coil, in: input, defaultOn } = sim.netlist.relays,
      { start, items } = sim.driving;
    sim.diagrams.budget.spend(1 + (start[net + 1] - start[net]) * RELAY_WORK);
    let high = constant(sim.ones.has(net)), low = FALSE;
    for (const pin of this.#pins.get(net) ?? []) {
      high = graph.or(high, pin);
      low = graph.or(low, not(pin));
    }
    for (let k = start[net]; k < start[net + 1]; k++) {
      const relay = items[k], closed = negatedIf(defaultOn[relay] === 1, this.high[coil[relay]]);
      high = graph.or(high, graph.and(closed, this.high[input[relay]]));
      low = graph.or(low, graph.and(closed, this.low[input[relay]]));
    }
    return { net, high, low };
  }
}
