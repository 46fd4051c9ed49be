import { Random } from "../random.ts";
import { COPIES } from "../sim/words.ts";
import type { LongRun, Specification } from "../stage.ts";

const SEED = 1941;
const EDGES_AFTER_POWER_ON = 3, MIN_RANDOM_EDGES = 256;
/** Up to this many inputs besides the clock, every combination is powered on. */
const MAX_POWER_ON_BITS = 11;
/** Enough to meet every word of a small memory. */
const PEEKS_DRAWN = 64;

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

  // Between two rising edges the inputs change twice with the clock high and twice with it low. Now and then
  // they stay calm, but the first `watched` edges are always followed by a peek: a wrong result that is
  // overwritten unseen has not been tested.
  const stepsThrough = (start: number[], edges: number[], watched = 0): Int32Array => {
    const steps = [...start, edges[0]];
    edges.forEach((held, edge) => {
      const next = edges[edge + 1] ?? held;
      const changes = [held, held, held];
      const calm = random.below(8) === 0;
      if (calm) {
        changes.fill(next, random.below(4));
        if (edge < watched && longRun.peek) changes[2] = spec.inputs.pack(longRun.peek(random), changes[2]);
      } else {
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

  // Each power-on comes twice: to look at all that is stored, and to take an edge before any input changes.
  const drawn = Array.from({ length: PEEKS_DRAWN }, () => longRun.peek?.(random) ?? {});
  const peeks = [...new Map(drawn.map((peek) => [spec.inputs.pack(peek), peek])).values()];
  const looks = (inputs: number): number[] => peeks.map((peek) => spec.inputs.pack(peek, inputs));
  const startingInputs = powerOnInputs(spec, random);
  const powerOns = [
    ...startingInputs.map((inputs) => [inputs, ...looks(inputs)]),
    ...startingInputs.map((inputs) => {
      const high = [inputs | spec.clock, ...looks(inputs | spec.clock)];
      return [inputs, ...high, high.at(-1)! & ~spec.clock];
    }),
  ].map((start) => stepsThrough(start, Array.from({ length: EDGES_AFTER_POWER_ON }, anyInputs)));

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
    const watched = edges.length;
    while (edges.length < length) edges.push(random.below(2) ? anyInputs() : disturbed(edges.at(-1) ?? 0));
    return stepsThrough([0], edges, watched);
  });

  const batches = Array.from(
    { length: powerOns.length / COPIES },
    (_, i) => powerOns.slice(i * COPIES, (i + 1) * COPIES),
  );
  return [...batches, exercised];
}

/** Every combination with the clock low or, where those are too many, every value of each bus in turn. */
function powerOnInputs({ inputs, clock }: Specification, random: Random): number[] {
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, value) => value);
  if (inputs.bits - 1 <= MAX_POWER_ON_BITS) return upTo(2 ** inputs.bits).filter((each) => !(each & clock));
  return inputs.fields.filter((field) => field.width === 8).flatMap(({ name }) =>
    upTo(256).map((value) => inputs.pack({ [name]: value }, random.below(2 ** inputs.bits) & ~clock))
  );
}
