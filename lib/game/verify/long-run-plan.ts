import { Random } from "../random.ts";
import { COPIES } from "../sim/words.ts";
import type { LongRun, Specification } from "../stage.ts";

const SEED = 1941;
const POWER_ONS = 1024, EDGES_AFTER_POWER_ON = 3, MIN_RANDOM_EDGES = 256;

/**
 * The inputs of the long run, in batches of 32 runs of one length whose clocks move together. The last batch
 * does the stage's exercises; those before it are short, and power on with the other inputs already set.
 */
export function planLongRun(spec: Specification, longRun: LongRun): Int32Array[][] {
  const random = new Random(SEED);
  const anyInputs = (): number => random.below(2 ** spec.inputs.bits) & ~spec.clock;
  const dataPins = spec.inputs.fields.filter((field) => field.mask !== spec.clock);

  const disturbed = (inputs: number): number => {
    const { mask, shift, width } = random.pick(dataPins);
    switch (random.below(6)) {
      case 0:
        return inputs;
      case 1:
      case 2:
        return inputs ^ 1 << shift + random.below(width);
      case 3:
        return inputs ^ anyInputs() & mask;
      case 4:
        return anyInputs();
      default:
        return ~inputs & 2 ** spec.inputs.bits - 1 & ~spec.clock;
    }
  };

  // Between two rising edges the inputs change twice with the clock high and twice with it low.
  const stepsThrough = (powerOn: number, edges: number[]): Int32Array => {
    const steps = [powerOn, edges[0]];
    edges.forEach((held, edge) => {
      const next = edges[edge + 1] ?? held;
      const changes = [held, held, held];
      const calm = random.below(8) === 0;
      if (calm) changes.fill(next, random.below(4));
      else {
        const peekAt = random.below(3);
        let inputs = held;
        for (let i = 0; i < 3; i++) {
          inputs = i === peekAt && longRun.peek
            ? spec.inputs.pack(longRun.peek(random), inputs)
            : disturbed(inputs);
          changes[i] = inputs;
        }
      }
      const { clock } = spec;
      steps.push(held | clock, changes[0] | clock, changes[1] | clock, changes[1], changes[2], next);
    });
    return new Int32Array(steps);
  };

  const bus = dataPins.find((field) => field.width === 8);
  const powerOns = Array.from({ length: POWER_ONS }, (_, i) => {
    const inputs = spec.inputs.pack(bus ? { [bus.name]: i } : {}, anyInputs());
    const edges = Array.from({ length: EDGES_AFTER_POWER_ON }, anyInputs);
    if (i >= POWER_ONS / 2) edges[0] = inputs;
    else if (longRun.peek) edges[0] = spec.inputs.pack(longRun.peek(random), edges[0]);
    return stepsThrough(inputs, edges);
  });

  const copies = Array.from({ length: COPIES }, () => ({ edges: [] as number[], stored: 0 }));
  for (const exercise of random.shuffle(longRun.exercises(random))) {
    const copy = copies.reduce((a, b) => b.edges.length < a.edges.length ? b : a);
    for (const values of exercise(copy.stored)) {
      const inputs = spec.inputs.pack(values, anyInputs());
      copy.edges.push(inputs);
      copy.stored = spec.next(copy.stored, inputs, inputs | spec.clock);
    }
  }
  const length = Math.max(...copies.map(({ edges }) => edges.length)) + MIN_RANDOM_EDGES;
  const exercised = copies.map(({ edges }) => {
    while (edges.length < length) edges.push(random.below(2) ? anyInputs() : disturbed(edges.at(-1) ?? 0));
    return stepsThrough(0, edges);
  });

  const batches = Array.from(
    { length: POWER_ONS / COPIES },
    (_, i) => powerOns.slice(i * COPIES, (i + 1) * COPIES),
  );
  return [...batches, exercised];
}
