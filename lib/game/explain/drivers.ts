import type { Circuit } from "../circuit.ts";
import type { PinLayout } from "../pins.ts";
import { HIGH, LOW, Z } from "../sim/literal.ts";
import { type Place, placeOfOne, placeOfPin, placeOfRelay } from "./places.ts";

/** A circuit at rest. */
export interface Moment {
  circuit: Circuit;
  layout: PinLayout;
  inputs: number;
  levels: Uint8Array;
}

export interface Driver {
  kind: "pin" | "one" | "relay";
  /** What it gives now: Z, LOW or HIGH. */
  level: number;
  place: Place;
  /** The input pin that it is or, for a relay that gives 0, the pin that the 0 comes from. */
  pin?: string;
}

/** What a relay gives, where `levels` are the nets after the round before. */
export function relayOutput({ relays }: Pick<Circuit, "relays">, relay: number, levels: Uint8Array): number {
  const isClosed = (levels[relays.coil[relay]] & HIGH ? 1 : 0) !== relays.defaultOn[relay];
  return isClosed ? Math.min(levels[relays.in[relay]], HIGH) : Z;
}

function relaysInto({ relays }: Circuit, net: number): number[] {
  const found: number[] = [];
  for (let relay = relays.out.indexOf(net); relay >= 0; relay = relays.out.indexOf(net, relay + 1)) {
    found.push(relay);
  }
  return found;
}

function pinsOn({ circuit, layout, inputs }: Moment, net: number): Driver[] {
  return layout.fields.flatMap(({ name, shift }) =>
    [...circuit.pinNets.get(name) ?? []].flatMap((laneNet, lane): Driver[] =>
      laneNet === net
        ? [{
          kind: "pin",
          level: inputs >> shift + lane & 1 ? HIGH : LOW,
          place: placeOfPin(circuit, name),
          pin: name,
        }]
        : []
    )
  );
}

/** Only input pins make a 0, so one can be followed back through closed relays, unless a loop holds it. */
function pinBehindZero(moment: Moment, relay: number): string | undefined {
  const { circuit, levels } = moment;
  const nets = new Set([circuit.relays.in[relay]]);
  for (const net of nets) {
    const pin = pinsOn(moment, net).find((driver) => driver.level === LOW);
    if (pin) return pin.pin;
    for (const behind of relaysInto(circuit, net)) {
      if (relayOutput(circuit, behind, levels) === LOW) nets.add(circuit.relays.in[behind]);
    }
  }
}

/** Everything that can drive a net, whether or not it does now. */
export function driversOf(moment: Moment, net: number): Driver[] {
  const { circuit, levels } = moment;
  const one = placeOfOne(circuit, net);
  return [
    ...pinsOn(moment, net),
    ...one ? [{ kind: "one", level: HIGH, place: one } as const] : [],
    ...relaysInto(circuit, net).map((relay): Driver => {
      const level = relayOutput(circuit, relay, levels);
      const pin = level === LOW ? pinBehindZero(moment, relay) : undefined;
      return { kind: "relay", level, place: placeOfRelay(circuit, relay), pin };
    }),
  ];
}

/** For each net, how many pins, constants, relays and outputs of parts can drive it, whatever is inside those parts. */
export function driverCounts(circuit: Circuit): Int32Array {
  const counts = new Int32Array(circuit.netCount);
  for (const net of circuit.ones) counts[net]++;
  for (const net of circuit.relays.out) counts[net]++;
  for (const { pin, conductor } of circuit.wiring.pins) {
    if (pin.dir === "in") { for (const net of circuit.netsOf(conductor)) counts[net]++; }
  }
  for (const { inside } of circuit.instances) {
    if (!inside) continue;
    for (const net of deadOutputs(inside.circuit)) counts[inside.nets[net]]++;
  }
  return counts;
}

const knownDeadOutputs = new WeakMap<Circuit, number[]>();

/** The nets of a part's outputs that nothing in it drives, at any depth. That is no fault of a board that uses it. */
function deadOutputs(part: Circuit): number[] {
  let dead = knownDeadOutputs.get(part);
  if (dead) return dead;
  const netsOfPins = (dir: string): number[] =>
    part.wiring.pins.flatMap(({ pin, conductor }) => pin.dir === dir ? [...part.netsOf(conductor)] : []);
  const driven = new Set([...part.ones, ...part.relays.out, ...netsOfPins("in")]);
  dead = netsOfPins("out").filter((net) => !driven.has(net));
  knownDeadOutputs.set(part, dead);
  return dead;
}
