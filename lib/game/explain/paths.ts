// What has a path to a fault. Nothing else may be blamed for it.
import type { Circuit, Instance } from "../circuit.ts";
import { listFor, relaysDriving } from "../netlist.ts";
import { type Interior, interiorAt, type Trail } from "./places.ts";

/** Some nets, and all that can change them through any chain of coils and contacts. */
export function netsBehind(circuit: Circuit, nets: Iterable<number>): Set<number> {
  const drivers = relaysDriving(circuit), behind = new Set(nets);
  for (const net of behind) {
    for (const relay of listFor(drivers, net)) {
      behind.add(circuit.relays.coil[relay]).add(circuit.relays.in[relay]);
    }
  }
  return behind;
}

export const trailOf = ({ through }: Interior): Trail => through.map(({ rect: { x, y } }) => ({ x, y }));

/** The parts on one board that have an output among some nets of the whole circuit. */
export function partsFeeding({ circuit, outerNet }: Interior, nets: ReadonlySet<number>): Instance[] {
  return circuit.instances.filter(({ inside, terminals }) =>
    inside &&
    terminals.some(({ pin, conductor }) =>
      pin.dir === "out" && circuit.netsOf(conductor).some((net) => nets.has(outerNet(net)))
    )
  );
}

/** The way to the innermost part that fails its own stage and has a path to some nets. Empty if there is none. */
export function failingPartBehind(circuit: Circuit, nets: number[], fails: (id: string) => boolean): Trail {
  const behind = netsBehind(circuit, nets);
  let trail: Trail = [];
  for (;;) {
    const part = partsFeeding(interiorAt(circuit, trail), behind)
      .find(({ placement }) => fails(placement.componentId));
    if (!part) return trail;
    trail = [...trail, { x: part.rect.x, y: part.rect.y }];
  }
}
