import type { Specification } from "../stage.ts";

/** Up to this many input bits, the whole truth table is short enough to read. */
export const MAX_TABLE_BITS = 4;

/** The inputs of the runs that a player is shown: a truth table, some examples, or the stage's scripts. */
export function readableRuns({ behaviour, inputs }: Specification): number[][] {
  if (behaviour.kind === "scripted") return behaviour.runs;
  if (behaviour.kind !== "memoryless") {
    return behaviour.scripts.map((script) => {
      let held = 0;
      return script.map((changes) => held = inputs.pack(changes, held));
    });
  }
  if (inputs.bits <= MAX_TABLE_BITS) return [Array.from({ length: 2 ** inputs.bits }, (_, row) => row)];
  return [[0, ...(behaviour.examples ?? []).map((example) => inputs.pack(example))]];
}
