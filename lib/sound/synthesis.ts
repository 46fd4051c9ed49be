// Every sound is made of strikes. A strike rings at a few frequencies, each dying away, as metal and wood do.
export const SAMPLE_RATE = 44_100;

export type Samples = Float32Array<ArrayBuffer>;

/** One frequency that a struck thing rings at. It falls to 1/e of its level in `decay` seconds. */
export type Mode = [hertz: number, level: number, decay: number];

export interface Strike {
  /** In seconds. */
  at: number;
  modes: readonly Mode[];
  level: number;
  /** Multiplies each frequency. */
  pitch: number;
}

/** After this many decays a mode is too faint to hear. */
const DECAYS_HEARD = 7;

const lengthOf = ([, , decay]: Mode): number => Math.ceil(decay * DECAYS_HEARD * SAMPLE_RATE);
const startOf = ({ at }: Strike): number => Math.round(at * SAMPLE_RATE);

/** How many samples `render` computes. */
export function workOf(strikes: readonly Strike[]): number {
  return strikes.flatMap(({ modes }) => modes).reduce((sum, mode) => sum + lengthOf(mode), 0);
}

/** Adds a dying sine. Each sample follows from the two before it, which is much cheaper than a sine for each. */
function ring(samples: Samples, strike: Strike, mode: Mode): void {
  const [hertz, level, decay] = mode;
  const turn = 2 * Math.PI * hertz * strike.pitch / SAMPLE_RATE, fade = Math.exp(-1 / (decay * SAMPLE_RATE));
  const ofLast = 2 * fade * Math.cos(turn), ofEarlier = fade * fade;
  const start = startOf(strike), end = start + lengthOf(mode);
  let earlier = 0, last = strike.level * level * Math.sin(turn);
  for (let i = start; i < end; i++) {
    samples[i] += last;
    const next = ofLast * last - ofEarlier * earlier;
    earlier = last;
    last = next;
  }
}

/** Loud peaks are rounded off, so that no sample passes `ceiling` however many strikes fall together. */
export function render(strikes: readonly Strike[], ceiling: number): Samples {
  const ends = strikes.flatMap((strike) => strike.modes.map((mode) => startOf(strike) + lengthOf(mode)));
  const samples = new Float32Array(Math.max(0, ...ends));
  for (const strike of strikes) {
    for (const mode of strike.modes) ring(samples, strike, mode);
  }
  return samples.map((sample) => ceiling * Math.tanh(sample / ceiling));
}
