import type { Circuit } from "../circuit.ts";
import { listFor, type Netlist, netsFedBy, relaysDriving, signalOrder } from "../netlist.ts";
import { OrderedSim } from "../sim/ordered.ts";
import { COPIES, transpose } from "../sim/words.ts";

/** Up to this many input bits, trying them all is quick enough to do while drawing a part. */
const MAX_TRIED_BITS = 12;

const known = new WeakMap<Circuit, Set<string>>();

/**
 * The output pins of a part that can pass on a 0. The others give only 1 or Z, so they are safe to tie.
 * Where there are too many cases to try, an output is listed if any path of contacts could bring it a 0.
 */
export function outputsThatDriveZero(circuit: Circuit): Set<string> {
  let names = known.get(circuit);
  if (names) return names;
  const pinsOf = (dir: string): string[] =>
    circuit.wiring.pins.flatMap(({ pin }) => pin.dir === dir ? pin.name : []);
  const netsOf = (pins: string[]): Int32Array =>
    new Int32Array(pins.flatMap((name) => [...circuit.pinNets.get(name)!]));
  const netlist: Netlist = { ...circuit, inputs: netsOf(pinsOf("in")), outputs: new Int32Array() };
  const order = netlist.inputs.length <= MAX_TRIED_BITS && signalOrder(netlist);
  const zeros = order ? zerosSeen(netlist, order) : zerosPossible(netlist);
  names = new Set(pinsOf("out").filter((name) => netsOf([name]).some((net) => zeros.has(net))));
  known.set(circuit, names);
  return names;
}

function zerosSeen(netlist: Netlist, order: Int32Array): Set<number> {
  const sim = new OrderedSim(netlist, order), zeros = new Set<number>();
  for (let first = 0; first < 2 ** netlist.inputs.length; first += COPIES) {
    sim.stepWords(transpose(new Int32Array(COPIES).map((_, copy) => first + copy)));
    sim.low.forEach((copies, net) => copies && zeros.add(net));
  }
  return zeros;
}

function zerosPossible(netlist: Netlist): Set<number> {
  const { relays } = netlist, fed = netsFedBy(netlist), drivers = relaysDriving(netlist);
  const zeros = new Set(netlist.inputs);
  // A relay that its own input closes passes only 1.
  const passesZero = (relay: number): boolean =>
    relays.defaultOn[relay] === 1 || relays.coil[relay] !== relays.in[relay];
  for (const net of zeros) {
    for (const next of listFor(fed, net)) {
      if (listFor(drivers, next).some((relay) => relays.in[relay] === net && passesZero(relay))) {
        zeros.add(next);
      }
    }
  }
  return zeros;
}
