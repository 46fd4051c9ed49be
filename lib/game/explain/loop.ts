import { listFor, type Netlist, relaysDriving } from "../netlist.ts";
import { LiteralSim, roundLimit } from "../sim/literal.ts";
import { relayOutput } from "./drivers.ts";

/** Rounds times nets that are kept to look back through. */
const MAX_RECORDING = 20_000_000;

/** Most loops show themselves within this many rounds, however large the board. */
const FIRST_RECORDING = 128;

export interface Loop {
  relays: number[];
  /** How many times a change is turned over on its way round. */
  inversions: number;
}

/** Follows a change in an oscillating circuit back, round by round, to the loop that keeps making it. */
export function findLoop(netlist: Netlist, values: Uint8Array, inputs: number): Loop {
  const sim = new LiteralSim(netlist);
  sim.values.set(values);
  const rounds = [values];
  const longest = Math.min(roundLimit(netlist), MAX_RECORDING / netlist.netCount);
  for (let length = FIRST_RECORDING;; length *= 4) {
    while (rounds.length < Math.min(length, longest) && sim.round(inputs)) rounds.push(sim.values.slice());
    const { isClosed, ...loop } = traceBack(netlist, rounds);
    if (isClosed || length >= longest) return loop;
  }
}

function traceBack(netlist: Netlist, rounds: Uint8Array[]): Loop & { isClosed: boolean } {
  const { relays } = netlist, drivers = relaysDriving(netlist);
  const chain: { relay: number; inverts: boolean }[] = [];
  let round = rounds.length - 1;
  let net = round > 0 ? rounds[round].findIndex((value, net) => value !== rounds[round - 1][net]) : -1;
  for (; round >= 2; round--) {
    const after = rounds[round - 1], before = rounds[round - 2], value = rounds[round][net];
    const changed = listFor(drivers, net).filter((relay) =>
      relayOutput(netlist, relay, after) !== relayOutput(netlist, relay, before)
    );
    // The one to follow gives the net its new value, or has just stopped giving it the old one.
    const relay = changed.find((relay) => relayOutput(netlist, relay, after) === value) ?? changed[0];
    const byCoil = after[relays.in[relay]] === before[relays.in[relay]];
    chain.push({ relay, inverts: byCoil && relays.defaultOn[relay] === 1 });
    net = byCoil ? relays.coil[relay] : relays.in[relay];
  }

  // The far end of the chain is the furthest from whatever the loop merely drives.
  chain.reverse();
  const lap = chain.findIndex(({ relay }, i) => i > 0 && relay === chain[0].relay);
  const links = lap > 0 ? chain.slice(0, lap) : chain;
  return {
    isClosed: lap > 0,
    relays: [...new Set(links.map((link) => link.relay))],
    inversions: links.filter((link) => link.inverts).length,
  };
}
