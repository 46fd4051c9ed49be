import { signal } from "@preact/signals";
import { FIRST_STAGE } from "../../stages/index.ts";
import { parts } from "../shell/save.ts";
import { recall, remember } from "../shell/settings.ts";

export const isCoached = signal(false);

/** It runs by itself until the first stage has been done or skipped, and after that only when asked. */
export function resumeTutorial(stageId: string): void {
  const chosen = recall("tutorial");
  isCoached.value = stageId === FIRST_STAGE.id &&
    (chosen
      ? chosen === "on"
      : ![...parts.value.values()].some(({ details }) => details.stageId === stageId));
}

export const restartTutorial = (): void => remember("tutorial", "on");

export function endTutorial(): void {
  if (!isCoached.value) return;
  remember("tutorial", "off");
  isCoached.value = false;
}
