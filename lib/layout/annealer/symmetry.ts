// A default-off relay is an AND, so its coil and input can change places, except that only the input passes on a 0.
import type { Circuit } from "../../game/circuit.ts";
import type { Placement } from "../../game/model.ts";
import { netlistOf } from "../../game/netlist.ts";
import { Specification, type Stage } from "../../game/stage.ts";
import { finish } from "../../game/verify/report.ts";
import { verifyNetlist } from "../../game/verify/verify.ts";

/** The default-off relays of a board that can be either way round: it passes with all of them wired both ways at once. */
export function symmetricRelays(stage: Stage, circuit: Circuit): Set<Placement> {
  const spec = new Specification(stage);
  const netlist = netlistOf(circuit, spec.inputs, spec.outputs), { relays } = netlist;
  const accepted: Circuit["instances"] = [];
  const passesWith = (more: Circuit["instances"]): boolean => {
    const twins = [...accepted, ...more].map(({ firstRelay }) => firstRelay);
    const joined = (
      own: ArrayLike<number>,
      other = own,
    ): number[] => [...Array.from(own), ...twins.map((relay) => other[relay])];
    const doubled = {
      coil: Int32Array.from(joined(relays.coil, relays.in)),
      in: Int32Array.from(joined(relays.in, relays.coil)),
      out: Int32Array.from(joined(relays.out)),
      defaultOn: Uint8Array.from(joined(relays.defaultOn)),
    };
    return finish(verifyNetlist(spec, { ...netlist, relays: doubled })).verdict === "pass";
  };
  const sift = (group: Circuit["instances"]): void => {
    if (passesWith(group)) {
      accepted.push(...group);
    } else if (group.length > 1) {
      const half = Math.floor(group.length / 2);
      sift(group.slice(0, half));
      sift(group.slice(half));
    }
  };
  sift(circuit.instances.filter(({ placement }) => placement.componentId === "relay-off"));
  return new Set(accepted.map(({ placement }) => placement));
}
