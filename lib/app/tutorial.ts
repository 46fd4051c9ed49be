import { type Signal, signal } from "@preact/signals-core";
import type { Parts } from "./parts.ts";
import type { Settings } from "./settings.ts";

/** Whether the coach speaks. What it says is `Coaching`'s business. */
export class Tutorial {
  readonly isRunning: Signal<boolean> = signal(false);

  constructor(readonly settings: Settings, readonly parts: Parts) {}

  /** It runs by itself until the first stage has been done at par or skipped, and after that only when asked. */
  resume(stageId: string): void {
    const chosen = this.settings.recall("tutorial");
    const isWanted = chosen ? chosen === "on" : this.parts.ofStage(stageId).length === 0;
    this.isRunning.value = isWanted && stageId === this.parts.stages.ours[0].id;
  }

  restart(): void {
    this.settings.remember("tutorial", "on");
    this.settings.remember("tutorial/asides", "0");
  }

  /** A player who registers early is still led on to par. */
  noteRegistered(area: number): void {
    if (area <= this.parts.stages.ours[0].par!) this.end();
    else if (this.isRunning.value) this.settings.remember("tutorial", "on");
  }

  end(): void {
    if (!this.isRunning.value) return;
    this.settings.remember("tutorial", "off");
    this.isRunning.value = false;
  }
}
