import type { Circuit } from "../../lib/game/circuit.ts";
import type { Point } from "../../lib/game/model.ts";
import { HIGH, LOW } from "../../lib/game/sim/literal.ts";
import { sceneOf } from "../board/paint/scene.ts";
import { CELL } from "../board/strokes.ts";

/** Counts how often each net switches, so that a dive can end on a relay that is worth watching. */
export class BusyRelays {
  readonly #switches: Uint32Array;
  #last?: Uint8Array;

  constructor(readonly circuit: Circuit) {
    this.#switches = new Uint32Array(circuit.netCount);
  }

  note(levels: Uint8Array): void {
    const last = this.#last ?? levels;
    for (let net = 0; net < this.#switches.length; net++) {
      if ((levels[net] === HIGH) !== (last[net] === HIGH)) this.#switches[net]++;
    }
    this.#last = levels;
  }

  /** The middles, in cells, of those that switch at least half as often as the busiest. */
  places(): Point[] {
    const { circuit } = this, { width, height } = circuit.design;
    const most = circuit.relays.coil.reduce((most, net) => Math.max(most, this.#switches[net]), 0);
    // With only the busy nets at 1, the busy relays are those that the scene shows energised.
    const levels = Uint8Array.from(this.#switches, (count) => count >= most / 2 ? HIGH : LOW);
    const window = { x: 0, y: 0, width: width * CELL, height: height * CELL };
    return sceneOf({ circuit, levels, window, opening: "all", pixelsPerCell: 1 }).relays
      .filter(({ isEnergised }) => isEnergised)
      .map(({ x, y }) => ({ x: x / CELL, y: y / CELL }));
  }
}
