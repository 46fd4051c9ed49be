// Which relays move in each round of a change. The fast simulators give only where a board comes to rest, so the
// change is run again by the letter of the rules, for as many rounds as the page can spare.
import type { Relays } from "../game/circuit.ts";
import type { Netlist } from "../game/netlist.ts";
import { HIGH, LiteralSim } from "../game/sim/literal.ts";

/** How many arms their coils pulled in, and how many they let go. */
export interface Movement {
  pulled: number;
  released: number;
}

/** A movement for each round, from the first in which a relay moved to the last. */
export type Ripple = Movement[];

/** A change of a board, by the levels of its nets. */
export interface Change {
  from: Uint8Array;
  /** The inputs of the steps that made it. */
  steps: readonly number[];
  to: Uint8Array;
}

const MAX_ROUNDS = 400;
/** Rounds times the nets and relays in each. */
const MAX_WORK = 400_000;

export const armsMoved = ({ pulled, released }: Movement): number => pulled + released;

function movementBetween({ coil }: Relays, before: Uint8Array, after: Uint8Array): Movement {
  let pulled = 0, released = 0;
  for (let relay = 0; relay < coil.length; relay++) {
    const wasPulled = before[coil[relay]] === HIGH, isPulled = after[coil[relay]] === HIGH;
    if (isPulled && !wasPulled) pulled++;
    if (wasPulled && !isPulled) released++;
  }
  return { pulled, released };
}

export function rippleOf(netlist: Netlist, { from, steps, to }: Change): Ripple {
  const { relays, netCount } = netlist, sim = new LiteralSim(netlist), before = from.slice();
  const rounds = Math.min(MAX_ROUNDS, Math.floor(MAX_WORK / (netCount + relays.coil.length)));
  const ripple: Ripple = [];
  sim.values.set(from);
  for (const inputs of steps) {
    while (ripple.length < rounds && sim.round(inputs)) {
      ripple.push(movementBetween(relays, before, sim.values));
      before.set(sim.values);
    }
  }
  // What those rounds didn't reach, such as a power cycle or the rest of a huge board, moves at once.
  ripple.push(movementBetween(relays, before, to));
  return ripple.slice(ripple.findIndex(armsMoved), ripple.findLastIndex(armsMoved) + 1);
}
