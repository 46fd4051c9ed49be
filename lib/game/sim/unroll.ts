// Runs the rounds of a step on formulas in place of values, so that one run stands for every state and input.
import {
  constant,
  FALSE,
  type Formula,
  formulaOf,
  isConstant,
  negatedIf,
  not,
  TRUE,
} from "../formula/formula.ts";
import { FormulaGraph } from "../formula/graph.ts";
import { listFor, type Netlist, netsFedBy, type PerNet, relaysDriving } from "../netlist.ts";
import { roundLimit } from "./literal.ts";

/** What is known of a step before its values are. */
export interface StepKind {
  /** The clock's bit among the inputs, or 0. */
  clock: number;
  wasHigh: boolean;
  isHigh: boolean;
  changesOtherInputs: boolean;
}

/** Where things are among the words that a step reads and writes. Each net's `high` and `low` come first. */
export function wordLayout({ netCount, inputs }: Netlist): { inputs: number; size: number } {
  return { inputs: netCount * 2, size: netCount * 2 + inputs.length };
}

/** A step's graph begins with a variable for each word, which stands for that word before the step. */
export const variableFor = (word: number): Formula => formulaOf(word + 1);
export const wordOfNode = (node: number): number => node - 1;

export interface WordFormula {
  word: number;
  formula: Formula;
}

/** A whole step from rest without a short, which is proved to end at rest. */
export interface UnrolledStep {
  graph: FormulaGraph;
  /** Words that are taken to be constant before the step. */
  assumes: WordFormula[];
  /** The words that may change, in the order that they settle. */
  writes: WordFormula[];
  shorted: Formula;
}

/** Formulas that never settle grow without end, so only this many gates and recomputed nets are tried. */
const WORK_PER_RELAY = 400, MAX_WORK = 1_000_000;
/** The step of a larger circuit would hardly fit in one function. */
const MAX_RELAYS = 20_000;
/** A loop of up to this many relays is treated as a latch, if a search of about this many nets finds it. */
const LATCH_LOOP = 3, LATCH_SEARCH = 256;
/** Beyond this many drivers, comparing each pair of them costs more than it saves. */
const MAX_PAIRED_DRIVERS = 16;

interface NetFormulas {
  high: Formula;
  low: Formula;
  clash: Formula;
}

/** Gives nothing if the formulas don't stop changing, though the circuit itself may still come to rest. */
export function unrollStep(netlist: Netlist, kind: StepKind): UnrolledStep | undefined {
  if (netlist.relays.out.length > MAX_RELAYS) return undefined;
  const sim = new FormulaSim(netlist), { graph, words } = sim;
  sim.setInputs(kind.clock, kind.wasHigh);
  sim.foldConstants();
  const before = words.slice();

  sim.setInputs(kind.clock, kind.isHigh);
  const changes = (bit: number): boolean =>
    1 << bit === kind.clock ? kind.wasHigh !== kind.isHigh : kind.changesOtherInputs;
  let due = new Set(netlist.inputs.filter((_, bit) => changes(bit)));
  const budget = Math.min(MAX_WORK, WORK_PER_RELAY * (netlist.relays.out.length + netlist.inputs.length));
  // The last round of the limit must be left for the quiet one.
  for (let round = 1, recomputed = 0; due.size > 0; round++) {
    if (round >= roundLimit(netlist) || graph.gateCount + recomputed > budget) return undefined;
    recomputed += due.size;
    due = sim.round(due);
  }

  const all = Array.from(before, (formula, word) => ({ word, formula }));
  return {
    graph,
    assumes: all.filter(({ formula }) => isConstant(formula)),
    writes: all
      .flatMap(({ word, formula }) => words[word] === formula ? [] : { word, formula: words[word] })
      .sort((a, b) => a.formula - b.formula),
    shorted: graph.any(sim.clash),
  };
}

class FormulaSim {
  readonly graph: FormulaGraph = new FormulaGraph();
  /** The formula of each net's `high`, then of each net's `low`. */
  readonly words: Int32Array;
  readonly clash: Int32Array;
  readonly #driving: PerNet;
  readonly #fed: PerNet;
  readonly #isLatch: boolean[];
  /** The levels that constants and input pins drive each net with. */
  #sources = new Map<number, Formula[]>();

  constructor(readonly netlist: Netlist) {
    const { netCount } = netlist;
    for (let word = wordLayout(netlist).size; word > 0; word--) this.graph.newVariable();
    this.words = new Int32Array(netCount * 2).map((_, word) => variableFor(word));
    this.clash = new Int32Array(netCount);
    this.#driving = relaysDriving(netlist);
    this.#fed = netsFedBy(netlist);
    this.#isLatch = Array.from({ length: netCount }, (_, net) => this.#isOnShortLoop(net));
    const carriesLow = this.#netsThatCarryLow();
    for (let net = 0; net < netCount; net++) if (!carriesLow.has(net)) this.words[netCount + net] = FALSE;
  }

  setInputs(clock: number, isHigh: boolean): void {
    const first = wordLayout(this.netlist).inputs;
    this.#sources = new Map(Array.from(this.netlist.ones, (net) => [net, [TRUE]]));
    this.netlist.inputs.forEach((net, bit) => {
      const level = 1 << bit === clock ? constant(isHigh) : variableFor(first + bit);
      this.#sources.set(net, [...this.#sources.get(net) ?? [], level]);
    });
  }

  /** At rest a net equals what drives it, so it is constant wherever that is. */
  foldConstants(): void {
    const { words } = this, { netCount } = this.netlist;
    const due = new Set(this.clash.keys());
    for (const net of due) {
      due.delete(net);
      const { high, low } = this.#drive(net);
      for (const [word, formula] of [[net, high], [netCount + net, low]]) {
        if (!isConstant(formula) || isConstant(words[word])) continue;
        words[word] = formula;
        for (const fed of listFor(this.#fed, net)) due.add(fed);
      }
    }
  }

  /** Recomputes these nets at once, and returns those that the next round must. */
  round(due: Set<number>): Set<number> {
    const { words } = this, { netCount } = this.netlist, { start, items } = this.#fed;
    const nets = [...due], next = new Set<number>();
    nets.map((net) => this.#drive(net)).forEach(({ high, low, clash }, i) => {
      const net = nets[i];
      this.clash[net] = clash;
      if (words[net] === high && words[netCount + net] === low) return;
      words[net] = high;
      words[netCount + net] = low;
      for (let k = start[net]; k < start[net + 1]; k++) next.add(items[k]);
    });
    return next;
  }

  #drive(net: number): NetFormulas {
    const { graph, words } = this, { netCount, relays } = this.netlist, { start, items } = this.#driving;
    // A latch settles only if holding twice is seen to be holding once. Elsewhere, context would undo sharing.
    const and = (a: Formula, b: Formula): Formula =>
      this.#isLatch[net] ? graph.andInContext(a, b) : graph.and(a, b);
    const drivers = (this.#sources.get(net) ?? []).map((high) => ({ closed: TRUE, high, low: not(high) }));
    for (let k = start[net]; k < start[net + 1]; k++) {
      const relay = items[k], coil = words[relays.coil[relay]], input = relays.in[relay];
      const closed = negatedIf(relays.defaultOn[relay] === 1, coil);
      if (closed !== FALSE) drivers.push({ closed, high: words[input], low: words[netCount + input] });
    }
    let noHigh = TRUE, noLow = TRUE;
    for (const { closed, high, low } of drivers) {
      noHigh = and(noHigh, not(and(closed, high)));
      noLow = and(noLow, not(and(closed, low)));
    }
    // No net is both 1 and 0, so a clash takes two drivers that are closed together.
    const mayClash = drivers.length > MAX_PAIRED_DRIVERS ||
      drivers.some((a) =>
        a.high !== FALSE &&
        drivers.some((b) => a !== b && b.low !== FALSE && !graph.excludes(a.closed, b.closed))
      );
    const high = not(noHigh), low = not(noLow);
    return mayClash
      ? { high, low: and(low, noHigh), clash: graph.and(high, low) }
      : { high, low, clash: FALSE };
  }

  #isOnShortLoop(net: number): boolean {
    let reached = new Set([net]);
    for (let length = 1; length <= LATCH_LOOP && reached.size <= LATCH_SEARCH; length++) {
      const next = new Set<number>();
      for (const from of reached) {
        for (const fed of listFor(this.#fed, from).subarray(0, LATCH_SEARCH)) next.add(fed);
      }
      if (next.has(net)) return true;
      reached = next;
    }
    return false;
  }

  /** A 0 comes only from an input pin, and travels only from `in` to `out`. */
  #netsThatCarryLow(): Set<number> {
    const { netCount, inputs, relays } = this.netlist;
    const passedOn = netsFedBy({ netCount, relays: { ...relays, coil: relays.in } });
    const nets = new Set(inputs);
    for (const net of nets) for (const out of listFor(passedOn, net)) nets.add(out);
    return nets;
  }
}
