import type { ReadonlySignal } from "@preact/signals";
import type { EditorEvent } from "../../lib/editor/events.ts";
import { netlistOf } from "../../lib/game/netlist.ts";
import { Random } from "../../lib/game/random.ts";
import type { Specification } from "../../lib/game/stage.ts";
import type { Reading } from "../../lib/inspect/live.ts";
import { CEILINGS, type Channel } from "../../lib/sound/channels.ts";
import { clatterOf } from "../../lib/sound/clatter.ts";
import { type Cue, CUE_OF_EVENT, CUES } from "../../lib/sound/cues.ts";
import { type Ripple, rippleOf } from "../../lib/sound/ripple.ts";
import { render, SAMPLE_RATE, type Strike } from "../../lib/sound/synthesis.ts";

export type Moment = Pick<Reading, "circuit" | "levels" | "inputs" | "slow">;

const LONGEST_STEP_SECONDS = 0.9;
/** Of a machine that runs faster than this, only some cycles are heard, and they join into a rattle. */
const SHORTEST_CYCLE_SECONDS = 0.1;
/** A machine runs on and on, so it is quieter than a relay that the player has just switched. */
const RUNNING_LEVEL = 0.4;

/** Plays each sound as one buffer, in place of the last on its channel. */
export class Speaker {
  readonly #playing = new Map<Channel, AudioBufferSourceNode>();
  readonly #random = new Random(0);
  /** Steps that are taken together, such as a clock's rise and fall, are heard one after the other. */
  #waiting: Ripple = [];
  #nextCycleAt = 0;

  constructor(readonly context: AudioContext, readonly isMuted: ReadonlySignal<boolean>) {
    isMuted.subscribe((muted) => {
      if (muted) this.#playing.forEach((source) => source.stop());
    });
  }

  cue(cue: Cue): void {
    this.#play(cue === "passed" || cue === "registered" ? "bell" : "edits", CUES[cue]);
  }

  edit({ kind }: EditorEvent): void {
    const cue = CUE_OF_EVENT[kind];
    if (cue) this.cue(cue);
  }

  /** In slow motion the two moments are a round apart, and not a step. */
  step(spec: Specification, before: Moment, after: Moment): void {
    this.#waiting.push(...rippleBetween(spec, before, after, after.slow ? [] : [after.inputs]));
    setTimeout(() =>
      this.#play("relays", clatterOf(this.#waiting.splice(0), LONGEST_STEP_SECONDS, this.#random))
    );
  }

  /** The clock cycle that followed `before`, on a machine that takes `cycleSeconds` for each. */
  cycle(spec: Specification, before: Moment, after: Moment, cycleSeconds: number): void {
    const now = this.context.currentTime;
    if (now < this.#nextCycleAt) return;
    this.#nextCycleAt = now + SHORTEST_CYCLE_SECONDS * 0.8;
    const ripple = rippleBetween(spec, before, after, [
      before.inputs | spec.clock,
      before.inputs,
      after.inputs,
    ]);
    const seconds = Math.min(Math.max(cycleSeconds * 0.8, SHORTEST_CYCLE_SECONDS), LONGEST_STEP_SECONDS);
    const strikes = clatterOf(ripple, seconds, this.#random);
    this.#play("relays", strikes.map((strike) => ({ ...strike, level: strike.level * RUNNING_LEVEL })));
  }

  #play(channel: Channel, strikes: readonly Strike[]): void {
    if (!strikes.length || this.isMuted.peek()) return;
    const samples = render(strikes, CEILINGS[channel]);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start();
    this.#playing.get(channel)?.stop();
    this.#playing.set(channel, source);
  }
}

function rippleBetween(spec: Specification, before: Moment, after: Moment, steps: number[]): Ripple {
  const netlist = netlistOf(after.circuit, spec.inputs, spec.outputs);
  return rippleOf(netlist, { from: before.levels, steps, to: after.levels });
}
