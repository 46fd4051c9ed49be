// Makes a schematic ready to simulate, with no board. Each name and each net inside a part begins as a wire of its
// own. Splits and the pins of parts join wires, and what ends up joined is one net.
import { Expander } from "../game/circuit.ts";
import { type PartLookup, pinWidth, type Width } from "../game/model.ts";
import type { Netlist } from "../game/netlist.ts";
import type { PinLayout } from "../game/pins.ts";
import { isRelay } from "../game/primitives.ts";
import type { Specification } from "../game/stage.ts";
import { UnionFind } from "../game/union-find.ts";
import { checkWidth, lanesOf, ONE, outlineFor, type Schematic, type SchematicElement } from "./schematic.ts";

interface Relay {
  coil: number;
  in: number;
  out: number;
  defaultOn: number;
}

/** The pins are the stage's, and are on the nets of their names. Relays keep the order in which they are written. */
export function netlistOfSchematic(
  { elements }: Pick<Schematic, "elements">,
  spec: Pick<Specification, "inputs" | "outputs">,
  parts: PartLookup = () => undefined,
  expander: Expander = new Expander(parts),
): Netlist {
  const builder = new NetlistBuilder(parts, expander);
  for (const element of elements) builder.add(element);
  return builder.finish(spec.inputs, spec.outputs);
}

class NetlistBuilder {
  readonly #wires = new UnionFind();
  readonly #named = new Map<string, number[]>();
  readonly #relays: Relay[] = [];
  readonly #ones: number[] = [];
  readonly #expander: Expander;

  constructor(readonly parts: PartLookup, expander: Expander) {
    this.#expander = expander;
  }

  add(element: SchematicElement): void {
    const { id, nets } = element, { pins } = outlineFor(element, this.parts);
    const onPins = pins.map((pin) => this.#wiresOf(nets[pin.name], pinWidth(pin)));
    if (isRelay(id)) {
      const [[coil], [input], [out]] = onPins;
      this.#relays.push({ coil, in: input, out, defaultOn: id === "relay-on" ? 1 : 0 });
    } else if (id === "one") {
      this.#ones.push(...onPins.flat());
    } else if (id === "split") {
      const [bus, ...lanes] = onPins;
      lanes.forEach(([wire], lane) => this.#wires.join(wire, bus[lane]));
    } else {
      this.#addPart(id, new Map(pins.map(({ name }, i) => [name, onPins[i]])));
    }
  }

  finish(inputs: PinLayout, outputs: PinLayout): Netlist {
    const ones = [...this.#wiresOf(ONE, 1), ...this.#ones];
    const inputWires = this.#wiresByBit(inputs), outputWires = this.#wiresByBit(outputs);
    const { groupOf, count } = this.#wires.groups(), relays = this.#relays;
    const netsOf = (wires: number[]): Int32Array => Int32Array.from(wires).map((wire) => groupOf[wire]);
    return {
      netCount: count,
      relays: {
        coil: netsOf(relays.map((relay) => relay.coil)),
        in: netsOf(relays.map((relay) => relay.in)),
        out: netsOf(relays.map((relay) => relay.out)),
        defaultOn: Uint8Array.from(relays.map((relay) => relay.defaultOn)),
      },
      ones: netsOf(ones),
      inputs: netsOf(inputWires),
      outputs: netsOf(outputWires),
    };
  }

  #addPart(id: string, onPins: Map<string, number[]>): void {
    const { problems, netCount, relays, ones, pinNets } = this.#expander.part(this.parts(id)!);
    if (problems.length) throw new Error(`The part ${id} is malformed: ${problems[0].code}.`);
    const first = this.#wires.add(netCount);
    relays.defaultOn.forEach((defaultOn, i) =>
      this.#relays.push({
        coil: first + relays.coil[i],
        in: first + relays.in[i],
        out: first + relays.out[i],
        defaultOn,
      })
    );
    for (const net of ones) this.#ones.push(first + net);
    for (const [pin, wires] of onPins) {
      pinNets.get(pin)!.forEach((net, lane) => this.#wires.join(first + net, wires[lane]));
    }
  }

  /** One wire for each lane. A pin that names no net gets wires that lead nowhere. */
  #wiresOf(name: string | undefined, width: Width): number[] {
    if (name === undefined) return Array.from({ length: width }, () => this.#wires.add());
    let wires = this.#named.get(name);
    if (!wires) {
      wires = width === 1 ? [this.#wires.add()] : lanesOf(name).flatMap((lane) => this.#wiresOf(lane, 1));
      this.#named.set(name, wires);
    }
    checkWidth(name, wires.length as Width, width);
    return wires;
  }

  #wiresByBit({ fields }: PinLayout): number[] {
    return fields.toReversed().flatMap(({ name, width }) => this.#wiresOf(name, width));
  }
}
