// A board that works by itself, for the front page.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import { assemble } from "../../computer/assemble.ts";
import { EXAMPLES } from "../../computer/examples.ts";
import { NUMBER } from "../../computer/memory-map.ts";
import type { Circuit } from "../../game/circuit.ts";
import type { Specification } from "../../game/stage.ts";
import { readableRuns } from "../../game/verify/readable.ts";
import { LiveBoard, type Reading } from "../../inspect/live.ts";
import type { Clock } from "../surroundings.ts";
import type { Runner } from "./runner.ts";

export interface Exhibit {
  readonly spec: Specification;
  readonly circuit: Circuit;
  readonly reading: ReadonlySignal<Pick<Reading, "levels" | "inputs"> | undefined>;
  /** Works until the result is called. */
  run(): () => void;
}

/** Cycles a second: a rattle from afar, and slow enough to follow one arm from close up. */
const SPEED = { afar: 12, close: 3 };
const REST_AFTER_HALT_MS = 2_000;
const TEST_STEP_MS = 1_100;

/** A CPU working out the Fibonacci numbers, over and over. */
export class ProgramExhibit implements Exhibit {
  readonly spec: Specification;
  readonly reading: Runner["state"];
  readonly number: ReadonlySignal<number>;

  constructor(readonly runner: Runner, readonly circuit: Circuit) {
    this.spec = runner.spec;
    this.reading = runner.state;
    this.number = computed(() => runner.state.value?.memory[NUMBER] ?? 0);
    this.watchFrom(0);
    runner.load(circuit, assemble(EXAMPLES.find(({ id }) => id === "fibonacci")!.source).bytes);
  }

  /** `depth` is a `Dive`'s. */
  watchFrom(depth: number): void {
    this.runner.speed.value = SPEED.afar * (SPEED.close / SPEED.afar) ** depth;
  }

  run(): () => void {
    const { runner } = this;
    void runner.run();
    const stopRepeating = effect(() => {
      if (runner.state.value?.stop === "halt") {
        return runner.clock.after(REST_AFTER_HALT_MS, () => runner.run());
      }
    });
    return () => {
      stopRepeating();
      runner.pause();
    };
  }
}

/** Any other board, going through the tests of its stage. */
export class TestsExhibit implements Exhibit {
  readonly reading: Signal<Reading>;
  readonly #live: LiveBoard;
  readonly #steps: { inputs: number; isPowerOn: boolean }[];
  #shown = 0;

  constructor(readonly spec: Specification, readonly circuit: Circuit, readonly clock: Clock) {
    this.#live = new LiveBoard(spec, circuit);
    this.#steps = readableRuns(spec).flatMap((run) =>
      run.map((inputs, i) => ({ inputs, isPowerOn: i === 0 }))
    );
    this.reading = signal(this.#live.read());
  }

  run(): () => void {
    const next = (): void => {
      this.#step();
      cancel = this.clock.after(TEST_STEP_MS, next);
    };
    let cancel = this.clock.after(TEST_STEP_MS, next);
    return () => cancel();
  }

  #step(): void {
    this.#shown = (this.#shown + 1) % this.#steps.length;
    const { inputs, isPowerOn } = this.#steps[this.#shown];
    if (isPowerOn) this.#live.replay([inputs]);
    else this.#live.set(inputs);
    this.reading.value = this.#live.read();
  }
}
