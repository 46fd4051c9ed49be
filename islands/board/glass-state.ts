import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import type { Circuit } from "../../lib/game/circuit.ts";
import { app } from "../kit/app.ts";

export interface Shown {
  circuit: Circuit;
  levels: Uint8Array;
}

/** Where the live board in a viewport's layers says what it shows, so that the viewport can open its parts. */
export const ShownBoard = createContext<Signal<Shown | undefined> | undefined>(undefined);

/** A remembered choice between opening every part, and opening them by zoom. */
export class OpenAllSwitch {
  readonly isOn: Signal<boolean>;

  constructor(readonly setting: string, atFirst: "on" | "off") {
    this.isOn = signal((app.settings.recall(setting) ?? atFirst) === "on");
  }

  flip(): void {
    this.isOn.value = !this.isOn.value;
    app.settings.remember(this.setting, this.isOn.value ? "on" : "off");
  }
}

export const OpenAll = createContext(new OpenAllSwitch("open-parts", "off"));
