import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { LiveBoard, type Reading } from "../../lib/editor/live.ts";
import type { Probe } from "../../lib/editor/probe.ts";
import type { Circuit } from "../../lib/game/circuit.ts";
import { type Interior, interiorAt, type Trail } from "../../lib/game/explain/places.ts";
import type { Specification } from "../../lib/game/stage.ts";

/** The live circuit, and all the ways of looking at it. None of them changes the board. */
export class Inspection {
  readonly reading: ReadonlySignal<Reading>;
  /** The inputs of each step since power-on. */
  readonly steps: ReadonlySignal<readonly number[]>;
  /** Whether those steps came from a test, and not from the player's own hand. */
  readonly isShowingTest: Signal<boolean> = signal(false);
  /** The round of the last step that is shown, while in slow motion. */
  readonly round: Signal<number | undefined> = signal(undefined);
  readonly trail: Signal<Trail> = signal([]);
  /** The board in view: the player's own, or one inside a part. */
  readonly interior: ReadonlySignal<Interior>;
  readonly pointedAt: Signal<Probe | undefined> = signal(undefined);
  readonly held: Signal<Probe | undefined> = signal(undefined);
  /** Those in the timing diagram. */
  readonly pinned: Signal<readonly Probe[]> = signal([]);
  readonly dispose: () => void;

  readonly #live: LiveBoard;
  readonly #atRest: Signal<Reading>;

  constructor(readonly spec: Specification, circuit: ReadonlySignal<Circuit>) {
    const live = this.#live = new LiveBoard(spec, circuit.peek());
    const atRest = this.#atRest = signal(live.read());
    this.reading = computed(() => {
      const settled = atRest.value, round = this.round.value;
      return round === undefined ? settled : live.readRound(round);
    });
    this.steps = computed(() => atRest.value && live.steps);
    this.interior = computed(() => interiorAt(circuit.value, this.trail.value));
    this.dispose = effect(() => {
      if (circuit.value === atRest.peek().circuit) return;
      live.rewire(circuit.value);
      atRest.value = live.read();
    });
  }

  setInput(name: string, value: number): void {
    this.#live.set(this.spec.inputs.pack({ [name]: value }, this.#live.inputs));
    this.#stepTaken(false);
  }

  flipInput(name: string): void {
    this.setInput(name, this.#live.inputs & this.spec.inputs.mask(name) ? 0 : 1);
  }

  powerCycle(): void {
    this.#live.replay([0]);
    this.#stepTaken(false);
  }

  /** Puts the board in the state of one step of a run, by replaying it from power-on. */
  showStep(steps: readonly number[], index: number): void {
    this.#live.replay(steps.slice(0, index + 1));
    this.#stepTaken(true);
  }

  /** The step of a run that the board is in, or -1. */
  stepShownOf(steps: readonly number[]): number {
    const taken = this.steps.value;
    return taken.every((inputs, i) => steps[i] === inputs) ? taken.length - 1 : -1;
  }

  #stepTaken(isTest: boolean): void {
    batch(() => {
      this.#atRest.value = this.#live.read();
      this.isShowingTest.value = isTest;
      if (this.round.value !== undefined) this.round.value = 1;
    });
  }
}
