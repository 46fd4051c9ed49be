import type { Relays } from "../circuit.ts";
import type { Netlist } from "../netlist.ts";

function dropRelay(netlist: Netlist, relay: number): Netlist {
  const others = (_: number, each: number): boolean => each !== relay;
  const { coil, in: input, out, defaultOn } = netlist.relays;
  const relays: Relays = {
    coil: coil.filter(others),
    in: input.filter(others),
    out: out.filter(others),
    defaultOn: defaultOn.filter(others),
  };
  return { ...netlist, relays };
}

/** Puts a wire in the relay's place, so that its `in` and `out` are one net. */
function bridgeRelay(netlist: Netlist, relay: number): Netlist {
  const joined = (nets: Int32Array): Int32Array =>
    nets.map((net) => net === netlist.relays.out[relay] ? netlist.relays.in[relay] : net);
  const { netCount, relays, ones, inputs, outputs } = dropRelay(netlist, relay);
  return {
    netCount,
    relays: { ...relays, coil: joined(relays.coil), in: joined(relays.in), out: joined(relays.out) },
    ones: joined(ones),
    inputs: joined(inputs),
    outputs: joined(outputs),
  };
}

function flipRelay(netlist: Netlist, relay: number): Netlist {
  const defaultOn = netlist.relays.defaultOn.map((on, each) => each === relay ? on ^ 1 : on);
  return { ...netlist, relays: { ...netlist.relays, defaultOn } };
}

export const RELAY_MUTATIONS = { drop: dropRelay, bridge: bridgeRelay, flip: flipRelay } as const;
