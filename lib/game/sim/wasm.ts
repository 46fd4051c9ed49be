// Writes an unrolled step as one WebAssembly function without branches. Unlike generated JavaScript, that
// needs no `unsafe-eval` in a content security policy, only `wasm-unsafe-eval`.
import { type Formula, isNegated, nodeOf } from "../formula/formula.ts";
import { type UnrolledStep, variableFor, wordOfNode } from "./unroll.ts";

/** Takes the step on the words in memory, and returns the copies that have a short. */
export type StepFunction = () => number;

/** Engines refuse a function with more locals than this. */
const MAX_LOCALS = 50_000;
const WORD_BYTES = 4;

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const I32 = 0x7f, FUNCTION_TYPE = 0x60, FUNCTION = 0, MEMORY = 2, NO_MAXIMUM = 0, WORD_ALIGNED = 2;
const OP = {
  end: 0x0b,
  get: 0x20,
  set: 0x21,
  load: 0x28,
  store: 0x36,
  const: 0x41,
  and: 0x71,
  or: 0x72,
  xor: 0x73,
};
const ZERO = [OP.const, 0], INVERT = [OP.const, 0x7f, OP.xor];

function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [value & 0x7f | 0x80, ...leb128(value >>> 7)];
}

const sized = (bytes: number[]): number[] => leb128(bytes.length).concat(bytes);
const name = (text: string): number[] => sized(Array.from(text, (letter) => letter.charCodeAt(0)));
const sectionOfOne = (id: number, entry: number[]): number[] => [id].concat(sized([1].concat(entry)));

/** Gives nothing if the step is too large for one function. */
export function compileStep(step: UnrolledStep, memory: WebAssembly.Memory): StepFunction | undefined {
  const body = functionBody(step);
  if (!body) return undefined;
  const bytes = HEADER.concat(
    sectionOfOne(SECTION.type, [FUNCTION_TYPE, 0, 1, I32]),
    sectionOfOne(SECTION.import, [...name("sim"), ...name("memory"), MEMORY, NO_MAXIMUM, 0]),
    sectionOfOne(SECTION.function, [0]),
    sectionOfOne(SECTION.export, [...name("step"), FUNCTION, 0]),
    sectionOfOne(SECTION.code, sized(body)),
  );
  const instance = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes)), {
    sim: { memory },
  });
  return instance.exports.step as StepFunction;
}

/** For each node, whether the step's results depend on it. A glitch that reaches no latch is left out here. */
function neededNodes({ graph, writes, shorted }: UnrolledStep): Uint8Array {
  const isNeeded = new Uint8Array(graph.nodeCount);
  for (const { formula } of writes) isNeeded[nodeOf(formula)] = 1;
  isNeeded[nodeOf(shorted)] = 1;
  for (let node = isNeeded.length - 1; graph.isGate(node); node--) {
    if (isNeeded[node]) isNeeded[nodeOf(graph.left[node])] = isNeeded[nodeOf(graph.right[node])] = 1;
  }
  return isNeeded;
}

function functionBody(step: UnrolledStep): number[] | undefined {
  const { graph } = step, isNeeded = neededNodes(step);
  if (isNeeded.reduce((count, needed) => count + needed, 1) > MAX_LOCALS) return undefined;
  const code: number[] = [];
  /** The local of each node, and whether it holds the node's negation. Local 0 is never set, so it is FALSE. */
  const locals = new Map([[0, { index: 0, negated: false }]]);
  const needsInverting = (formula: Formula): boolean =>
    isNegated(formula) !== locals.get(nodeOf(formula))!.negated;
  const push = (formula: Formula, invert = needsInverting(formula)): void => {
    code.push(OP.get, ...leb128(locals.get(nodeOf(formula))!.index), ...invert ? INVERT : []);
  };

  // Each value is worked out just before its first use, which keeps few of them in registers at once.
  const compute = (formula: Formula): void => {
    const pending = [nodeOf(formula)];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (locals.has(node)) continue;
      const operands = graph.isGate(node) ? [graph.left[node], graph.right[node]] : [];
      const missing = operands.map(nodeOf).filter((operand) => !locals.has(operand));
      if (missing.length) {
        pending.push(node, ...missing);
        continue;
      }
      const negated = graph.isGate(node) && operands.every(needsInverting);
      for (const operand of operands) push(operand, !negated && needsInverting(operand));
      if (graph.isGate(node)) code.push(negated ? OP.or : OP.and);
      else code.push(...ZERO, OP.load, WORD_ALIGNED, ...leb128(wordOfNode(node) * WORD_BYTES));
      code.push(OP.set, ...leb128(locals.size));
      locals.set(node, { index: locals.size, negated });
    }
  };

  for (const { word, formula } of step.writes) {
    compute(formula);
    // The old value must be read before it is overwritten.
    if (isNeeded[nodeOf(variableFor(word))]) compute(variableFor(word));
    code.push(...ZERO);
    push(formula);
    code.push(OP.store, WORD_ALIGNED, ...leb128(word * WORD_BYTES));
  }
  compute(step.shorted);
  push(step.shorted);
  return [1, ...leb128(locals.size), I32].concat(code, OP.end);
}
