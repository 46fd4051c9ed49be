import { signal } from "@preact/signals";
import { wrap } from "comlink";
import type { Circuit } from "../../lib/game/circuit.ts";
import { netlistOf } from "../../lib/game/netlist.ts";
import { Specification } from "../../lib/game/stage.ts";
import { FINAL_STAGE } from "../../stages/index.ts";
import type { Computer, MachineState } from "../computer.worker.ts";

/** Cycles a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 300, 1_000, 3_000, 10_000, 100_000, Infinity];

const FRAME_MS = 16, RATE_WINDOW_MS = 1_000;

/** Drives the machine in its worker, a slice at a time. Pausing is simply not asking for the next. */
export class Runner {
  readonly spec = new Specification(FINAL_STAGE);
  /** With the circuit that its levels belong to. */
  readonly state = signal<MachineState & { circuit: Circuit } | undefined>(undefined);
  readonly isRunning = signal(false);
  readonly speed = signal(30);
  /** Cycles a second, as measured. */
  readonly rate = signal<number | undefined>(undefined);
  readonly keys = signal(0);
  breakpoints: ReadonlySet<number> = new Set();

  readonly #computer = wrap<Computer>(
    new Worker(new URL("../computer.worker.ts", import.meta.url), { type: "module" }),
  );
  #loaded?: { circuit: Circuit; program: Uint8Array };
  #runs = 0;

  load(circuit: Circuit, program: Uint8Array): void {
    this.#loaded = { circuit, program };
    this.reset();
  }

  reset(): void {
    if (!this.#loaded) return;
    const { circuit, program } = this.#loaded;
    this.pause();
    this.rate.value = undefined;
    void this.#show(this.#computer.load(netlistOf(circuit, this.spec.inputs, this.spec.outputs), program));
  }

  pause(): void {
    this.#runs++;
    this.isRunning.value = false;
  }

  step(): void {
    this.pause();
    if (this.#loaded) void this.#show(this.#computer.run(1, this.breakpoints));
  }

  async run(): Promise<void> {
    if (!this.#loaded || this.isRunning.value) return;
    const stop = this.state.value?.stop, isOver = stop === "halt" || stop === "disagreement";
    if (isOver) this.reset();
    const run = ++this.#runs;
    this.isRunning.value = true;
    let owed = 1, last = performance.now(), window: { since: number; cycles: number } | undefined;
    while (run === this.#runs) {
      const speed = this.speed.value, now = performance.now();
      // What a slow board or a hidden tab has fallen behind by is not made up.
      owed = speed === Infinity ? speed : Math.min(owed + speed * (now - last) / 1000, speed / 4 + 1);
      last = now;
      if (owed >= 1) {
        const { stop, cycles } = await this.#show(this.#computer.run(Math.floor(owed), this.breakpoints));
        owed = speed === Infinity ? 0 : owed % 1;
        if (stop && run === this.#runs) this.pause();
        const elapsed = performance.now() - (window?.since ?? 0);
        if (window && elapsed >= RATE_WINDOW_MS) this.rate.value = (cycles - window.cycles) / elapsed * 1000;
        if (!window || elapsed >= RATE_WINDOW_MS) window = { since: performance.now(), cycles };
      }
      if (speed !== Infinity) await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    }
  }

  holdKey(bit: number, isDown: boolean): void {
    const keys = isDown ? this.keys.value | bit : this.keys.value & ~bit;
    if (this.#loaded && keys !== this.keys.value) {
      void this.#show(this.#computer.holdKeys(this.keys.value = keys), true);
    }
  }

  write(address: number, value: number): void {
    if (this.#loaded) void this.#show(this.#computer.write(address, value), true);
  }

  async #show(asked: Promise<MachineState>, staysStopped = false): Promise<MachineState> {
    const loaded = this.#loaded!, state = await asked;
    if (loaded === this.#loaded) {
      this.state.value = {
        ...state,
        stop: staysStopped ? this.state.value?.stop : state.stop,
        circuit: loaded.circuit,
      };
    }
    return state;
  }
}
