// Failures that come of how a part behaves on the way to rest, or of its 0, although it passes its own stage.
// None is guessed. The failing run is taken again with that one behaviour removed, and the part is blamed only if the
// failure goes away.
import type { Circuit, Instance } from "../circuit.ts";
import { nameOfPlaced } from "../labels.ts";
import { pinWidth } from "../model.ts";
import { netlistOf } from "../netlist.ts";
import { CLASH, HIGH, LiteralSim } from "../sim/literal.ts";
import type { Specification } from "../stage.ts";
import type { Run } from "../verify/report.ts";
import type { Place, Trail } from "./places.ts";
import { Replay, type Tap } from "./shielded-replay.ts";

interface Blamed {
  name: string;
  place: Place;
  pin: string;
}

/** `still-reading`: the pin changed some `rounds` after the part's clock rose. `source` is the output that glitched. */
export type PartTrouble =
  & Blamed
  & (
    | { kind: "still-reading"; rounds: number }
    | { kind: "glitch-as-clock"; source?: Blamed }
    | { kind: "zero-shorts" }
  );

const MAX_PINS_WATCHED = 256;

/** A pin of a placed part. */
interface PartPin extends Blamed, Tap {
  dir: "in" | "out";
}

/** The pins of the parts on the board, then of the parts inside those, and so on. */
function* pinsByDepth(circuit: Circuit): Generator<PartPin[]> {
  let boards = [{ circuit, trail: [] as Trail, offset: 0, outer: (net: number) => net }];
  while (boards.length) {
    const pins: PartPin[] = [], below: typeof boards = [];
    for (const { circuit, trail, offset, outer } of boards) {
      for (const instance of circuit.instances) {
        const { inside, rect, outline } = instance;
        if (!inside) continue;
        const outerNet = (net: number): number => outer(inside.nets[net]);
        const netsOf = (pin: string): number[] => [...inside.circuit.pinNets.get(pin)!].map(outerNet);
        const firstRelay = offset + instance.firstRelay;
        const clock = hasClock(instance) ? netsOf("clk")[0] : undefined;
        const part = {
          name: nameOfPlaced(instance),
          place: { trail, rect },
          clock,
          firstRelay,
          inside: inside.circuit,
        };
        for (const { name, dir } of outline.pins) pins.push({ ...part, pin: name, dir, nets: netsOf(name) });
        below.push({ circuit: inside.circuit, trail: [...trail, rect], offset: firstRelay, outer: outerNet });
      }
    }
    yield pins;
    boards = below.length > MAX_PINS_WATCHED ? [] : below;
  }
}

const hasClock = ({ outline }: Instance): boolean =>
  outline.pins.some((pin) => pin.name === "clk" && pin.dir === "in" && pinWidth(pin) === 1);

const blamed = ({ name, place, pin }: Blamed): Blamed => ({ name, place, pin });

export function partTroubleOf(spec: Specification, circuit: Circuit, failure: Run): PartTrouble | undefined {
  const { fault } = failure[failure.length - 1];
  if (fault === "oscillation") return undefined;
  const replay = new Replay<PartPin>(netlistOf(circuit, spec.inputs, spec.outputs), failure);
  for (const pins of pinsByDepth(circuit)) {
    const trouble = fault === "short" ? shortingZero(replay, pins) : mistiming(replay, pins);
    if (trouble || replay.isSpent) return trouble;
  }
}

/** An output without whose relays a shorted net is simply 1. */
function shortingZero(replay: Replay<PartPin>, pins: PartPin[]): PartTrouble | undefined {
  const { netlist } = replay, outputs = pins.filter(({ dir }) => dir === "out");
  if (!outputs.length) return undefined;
  const { sim } = replay.run([]), net = sim.driven.indexOf(CLASH);
  if (replay.isSpent) return undefined;
  const culprit = outputs.filter(({ nets }) => nets.includes(net)).slice(0, MAX_PINS_WATCHED).find((pin) => {
    const nowhere = netlist.netCount;
    const out = netlist.relays.out.slice().fill(
      nowhere,
      pin.firstRelay,
      pin.firstRelay + pin.inside.relayCount,
    );
    const without = new LiteralSim({ ...netlist, netCount: nowhere + 1, relays: { ...netlist.relays, out } });
    without.values.set(sim.values.subarray(0, nowhere));
    without.round(replay.failure.at(-1)!.inputs);
    return without.driven[net] === HIGH;
  });
  return culprit && { kind: "zero-shorts", ...blamed(culprit) };
}

function mistiming(replay: Replay<PartPin>, pins: PartPin[]): PartTrouble | undefined {
  const inputs = pins.filter(({ dir, clock }) => dir === "in" && clock !== undefined).slice(
    0,
    MAX_PINS_WATCHED,
  );
  if (!inputs.length) return undefined;
  const { movedAfterEdge, glitched, settled } = replay.run([], inputs);

  const glitch = replay.needed([...glitched].map((pin) => ({ pin, settled: settled.get(pin)! })));
  if (glitch) {
    const source = pins.find(({ dir, nets }) => dir === "out" && nets.includes(glitch.clock!));
    return { kind: "glitch-as-clock", ...blamed(glitch), source: source && blamed(source) };
  }
  const reader = replay.needed([...movedAfterEdge.keys()].map((pin) => ({ pin })));
  return reader && { kind: "still-reading", ...blamed(reader), rounds: movedAfterEdge.get(reader)! };
}
