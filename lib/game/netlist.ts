import type { Circuit, Relays } from "./circuit.ts";
import type { PinLayout } from "./pins.ts";

/** All that a simulator needs to know. `inputs` and `outputs` give the net of each packed bit. */
export interface Netlist {
  netCount: number;
  relays: Relays;
  ones: Int32Array;
  inputs: Int32Array;
  outputs: Int32Array;
}

export function netlistOf(circuit: Circuit, inputs: PinLayout, outputs: PinLayout): Netlist {
  let { netCount } = circuit;
  const netsOf = (layout: PinLayout): Int32Array => {
    const nets = new Int32Array(layout.bits);
    for (const { name, width, shift } of layout.fields) {
      // A pin that an invalid board lacks gets nets of its own, so that the rest of the board still runs.
      for (let lane = 0; lane < width; lane++) {
        nets[shift + lane] = circuit.pinNets.get(name)?.[lane] ?? netCount++;
      }
    }
    return nets;
  };
  const pins = { inputs: netsOf(inputs), outputs: netsOf(outputs) };
  return { netCount, relays: circuit.relays, ones: circuit.ones, ...pins };
}

/** A list of numbers for each net: those of net n are `items[start[n]]` up to `items[start[n + 1]]`. */
export interface PerNet {
  start: Int32Array;
  items: Int32Array;
}

function perNet(netCount: number, each: (add: (net: number, item: number) => void) => void): PerNet {
  const start = new Int32Array(netCount + 1);
  each((net) => start[net + 1]++);
  for (let net = 0; net < netCount; net++) start[net + 1] += start[net];
  const items = new Int32Array(start[netCount]);
  const next = start.slice();
  each((net, item) => items[next[net]++] = item);
  return { start, items };
}

export const listFor = ({ start, items }: PerNet, net: number): Int32Array =>
  items.subarray(start[net], start[net + 1]);

/** For each net, the relays whose `out` it is. */
export function relaysDriving({ netCount, relays }: Pick<Netlist, "netCount" | "relays">): PerNet {
  return perNet(netCount, (add) => relays.out.forEach(add));
}

/** For each net, the nets that it can change in one round. */
export function netsFedBy({ netCount, relays }: Pick<Netlist, "netCount" | "relays">): PerNet {
  return perNet(netCount, (add) =>
    relays.out.forEach((out, relay) => {
      add(relays.coil[relay], out);
      add(relays.in[relay], out);
    }));
}

/** The nets, each after all that feed it. A board with feedback has no such order. */
export function signalOrder(netlist: Netlist): Int32Array | undefined {
  const { start, items } = netsFedBy(netlist);
  const waiting = new Int32Array(netlist.netCount);
  for (const net of items) waiting[net]++;
  const order = new Int32Array(netlist.netCount);
  let length = 0;
  waiting.forEach((count, net) => {
    if (count === 0) order[length++] = net;
  });
  for (let i = 0; i < length; i++) {
    for (let k = start[order[i]]; k < start[order[i] + 1]; k++) {
      if (--waiting[items[k]] === 0) order[length++] = items[k];
    }
  }
  return length === order.length ? order : undefined;
}
