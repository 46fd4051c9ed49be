import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals-core";
import { pinAt } from "../editor/border.ts";
import type { Camera } from "../inspect/camera.ts";
import { cellUnder } from "../game/points.ts";
import { wireAt } from "../editor/edit.ts";
import { Follower } from "../inspect/follow.ts";
import type { AtRest } from "../game/explain/cause.ts";
import { LiveBoard, type Reading } from "../inspect/live.ts";
import type { Probe } from "../inspect/probe.ts";
import type { Circuit } from "../game/circuit.ts";
import { type Interior, interiorAt, type Trail } from "../game/explain/places.ts";
import { type BorderPin, contains, pinWidth, type Point, type Rect, samePoint } from "../game/model.ts";
import type { Specification } from "../game/stage.ts";
import { Events } from "./events.ts";

interface Options {
  instructionPin?: string;
  /** For a board that something else is running. */
  drivenBy?: ReadonlySignal<Reading | undefined>;
}

/** The live circuit, and all the ways of looking at it. None of them changes the board. */
export class Inspection {
  readonly reading: ReadonlySignal<Reading>;
  /** The inputs of each step since power-on. */
  readonly steps: ReadonlySignal<readonly number[]>;
  /** How the last step ended, whichever of its rounds is shown. */
  readonly lastStep: ReadonlySignal<AtRest>;
  /** Whether those steps came from a test, and not from the player's own hand. */
  readonly isShowingTest: Signal<boolean> = signal(false);
  /** Whether the clock ticks by itself. The view of the inputs keeps its time. */
  readonly isClockRunning: Signal<boolean> = signal(false);
  /** The round of the last step that is shown, while in slow motion. */
  readonly round: Signal<number | undefined> = signal(undefined);
  readonly trail: Signal<Trail> = signal([]);
  /** The board in view: the player's own, or one inside a part. */
  readonly interior: ReadonlySignal<Interior>;
  readonly pointedAt: Signal<Probe | undefined> = signal(undefined);
  readonly held: Signal<Probe | undefined> = signal(undefined);
  /** Those in the timing diagram. */
  readonly pinned: Signal<readonly Probe[]> = signal([]);
  readonly camera: Signal<Camera | Rect | undefined> = signal(undefined);
  /** The name of a bus input whose pin was pressed: its value has to be typed. */
  readonly busPressed: Events<string> = new Events();
  readonly instructionPin?: string;
  readonly dispose: () => void;

  /** The camera as it was left at each depth on the way into the part in view. */
  #camerasAbove: (Camera | Rect | undefined)[] = [];
  #live: LiveBoard;
  readonly #atRest: Signal<Reading>;

  constructor(
    readonly pins: ReadonlySignal<Specification>,
    readonly circuit: ReadonlySignal<Circuit>,
    { instructionPin, drivenBy }: Options = {},
  ) {
    this.#live = new LiveBoard(pins.peek(), circuit.peek());
    const atRest = this.#atRest = signal(this.#live.read());
    this.reading = computed(() => {
      const settled = drivenBy?.value ?? atRest.value, round = this.round.value;
      return round === undefined ? settled : this.#live.readRound(round);
    });
    this.steps = computed(() => atRest.value && this.#live.steps);
    this.lastStep = computed(() => {
      const reading = atRest.value, { spec, steps } = this.#live;
      return { ...reading, spec, layout: spec.inputs, isPowerOn: steps.length === 1 };
    });
    this.interior = computed(() => interiorAt(circuit.value, this.trail.value));
    this.instructionPin = instructionPin;
    this.dispose = effect(() => {
      if (circuit.value === atRest.peek().circuit) return;
      untracked(() => this.#follow(new Follower(atRest.peek().circuit, circuit.value)));
      if (pins.value === this.#live.spec) this.#live.rewire(circuit.value);
      else this.#live = this.#live.withPins(pins.value, circuit.value);
      atRest.value = this.#live.read();
    });
  }

  get spec(): Specification {
    return this.pins.value;
  }

  get isInside(): boolean {
    return this.interior.value.through.length > 0;
  }

  /** Shows the whole of the board at the end of a trail. */
  look(trail: Trail): void {
    const depth = this.interior.value.through.length;
    this.#camerasAbove[depth] = this.camera.value;
    this.#camerasAbove.length = Math.min(depth + 1, trail.length);
    batch(() => {
      this.trail.value = trail;
      this.held.value = this.pointedAt.value = this.camera.value = undefined;
    });
  }

  /** Opens the part at a point of the board in view, if there is one. */
  lookInto(point: Point): void {
    const { circuit, through } = this.interior.value, cell = cellUnder(point);
    if (circuit.instances.some(({ rect, inside }) => inside && contains(rect, cell))) {
      this.look([...through.map(({ rect }) => rect), cell]);
    }
  }

  /** Goes back to a board further out, by default the next, as the player left it. */
  lookOut(depth = this.interior.value.through.length - 1): void {
    const { through } = this.interior.value, camera = this.#camerasAbove[depth];
    if (depth >= through.length) return;
    batch(() => {
      this.look(through.slice(0, depth).map(({ rect }) => rect));
      this.camera.value = camera;
    });
  }

  pointAt(point: Point | undefined): void {
    this.pointedAt.value = point && { trail: this.trail.value, point };
  }

  /** A click on a wire or an output holds the probe there. Any other lets it go. */
  holdProbe(point: Point): void {
    const { design } = this.interior.value.circuit, cell = cellUnder(point);
    const isHeld = this.held.value && samePoint(cellUnder(this.held.value.point), cell);
    const holds = wireAt(design, cell) || pinAt(design, cell)?.dir === "out";
    this.held.value = holds && !isHeld ? { trail: this.trail.value, point } : undefined;
  }

  pressPin(pin: BorderPin): void {
    if (pin.dir === "out") return;
    if (pinWidth(pin) === 1) this.flipInput(pin.name);
    else this.busPressed.tell(pin.name);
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

  /** Keeps the probes on their wires, and the view in its part, through an edit. */
  #follow(edit: Follower): void {
    if (this.pinned.value.length) this.pinned.value = this.pinned.value.map((probe) => edit.probe(probe));
    const held = this.held.value && edit.probe(this.held.value);
    this.held.value = held?.lostFrom ? undefined : held;
    this.trail.value = edit.trail(this.trail.value) ?? [];
  }

  #stepTaken(isTest: boolean): void {
    batch(() => {
      this.#atRest.value = this.#live.read();
      this.isShowingTest.value = isTest;
      if (isTest) this.isClockRunning.value = false;
      if (this.round.value !== undefined) this.round.value = 1;
    });
  }
}
