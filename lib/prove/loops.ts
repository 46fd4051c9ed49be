import { listFor, type Netlist, relaysDriving } from "../game/netlist.ts";

export interface Loops {
  /** Nets that between them cut every loop. At rest, they and the inputs decide all the others. */
  kept: number[];
  /** The other nets, each after those of them that feed it. Nets that feed the same output are near each other. */
  derived: number[];
  /** The most derived nets that a signal can pass in a row. */
  depth: number;
}

/** Keeps each net that feeds itself, and then each at which a depth-first walk meets its own path. */
export function cutLoops(netlist: Netlist): Loops {
  const { coil, in: input, out } = netlist.relays, driving = relaysDriving(netlist);
  const kept = new Set(out.filter((net, relay) => net === coil[relay] || net === input[relay]));
  const entered = new Set(kept), finished = new Set<number>();
  const feedersOf = (net: number): number[] =>
    [...listFor(driving, net)].flatMap((relay) => [coil[relay], input[relay]]);
  const path = [{ net: -1, feeders: [...Array(netlist.netCount).keys(), ...netlist.outputs.toReversed()] }];
  while (path.length > 0) {
    const feeder = path.at(-1)!.feeders.pop();
    if (feeder === undefined) {
      finished.add(path.pop()!.net);
    } else if (!entered.has(feeder)) {
      entered.add(feeder);
      path.push({ net: feeder, feeders: feedersOf(feeder) });
    } else if (!finished.has(feeder)) {
      kept.add(feeder);
    }
  }
  const derived = [...finished].filter((net) => net >= 0 && !kept.has(net)),
    depths = new Int32Array(netlist.netCount);
  const deepest = (nets: number[]): number => nets.reduce((most, net) => Math.max(most, depths[net]), 0);
  for (const net of derived) depths[net] = deepest(feedersOf(net)) + 1;
  return { kept: [...kept], derived, depth: deepest(derived) };
}
