// The tail of a circuit is the nets that feed no loop. It remembers nothing for longer than a signal takes to cross
// it, so once the rest of the circuit repeats, the tail's values follow from one period, however long the tail is.
import { listFor, type Netlist, relaysDriving } from "../netlist.ts";
import type { Drivers } from "./words.ts";

export interface Tail {
  /** Each comes after those of them that feed it. */
  nets: Int32Array;
  /** After this many rounds, nothing is left of what the tail held. */
  depth: number;
}

/** Every net's value in one round, a bit for each copy. */
export interface Frame {
  high: Int32Array;
  low: Int32Array;
}

/** Peels off the nets that nothing reads, then those that only they read, and so on. */
export function tailOf(netlist: Netlist): Tail {
  const { netCount, relays } = netlist, drivers = relaysDriving(netlist);
  const readers = new Int32Array(netCount), roundsToEnd = new Int32Array(netCount);
  for (const net of relays.coil) readers[net]++;
  for (const net of relays.in) readers[net]++;
  const peeled: number[] = [];
  readers.forEach((count, net) => {
    if (count === 0) peeled.push(net);
  });
  let depth = 0;
  for (const net of peeled) {
    const rounds = roundsToEnd[net] + 1;
    depth = Math.max(depth, rounds);
    for (const relay of listFor(drivers, net)) {
      for (const read of [relays.coil[relay], relays.in[relay]]) {
        roundsToEnd[read] = Math.max(roundsToEnd[read], rounds);
        if (--readers[read] === 0) peeled.push(read);
      }
    }
  }
  return { nets: Int32Array.from(peeled).reverse(), depth };
}

/** Given one period of the other nets, writes in what the tail holds in each round of it. */
export function fillTail({ nets }: Tail, drivers: Drivers, period: Frame[]): void {
  for (let i = 0; i < nets.length; i++) {
    const net = nets[i];
    let before = period[period.length - 1];
    for (const frame of period) {
      frame.high[net] = drivers.drive(net, before.high, before.low);
      frame.low[net] = drivers.drivenLow & ~frame.high[net];
      before = frame;
    }
  }
}
