import { type Contents, type Flat, flatten, type Inner, netsOfInner, type Relays } from "./flatten.ts";
import { MAX_DEPTH } from "./limits.ts";
import { type BorderPin, type Design, type Part, type PartLookup, pinWidth } from "./model.ts";
import { innermostFirst, partsInside, partsUsed } from "./nesting.ts";
import { isRelay } from "./primitives.ts";
import type { Problem } from "./problem.ts";
import { UnionFind } from "./union-find.ts";
import { type Placed, wire, type Wiring } from "./wiring.ts";

export type { Relays };

/** Where one placed thing went in the expanded circuit. */
export interface Instance extends Placed {
  /** The index of its relay, or of the first relay inside it. */
  firstRelay: number;
  /** For a part: its own circuit, and the net here that each of that circuit's nets became. */
  inside?: { circuit: Circuit; nets: Int32Array };
}

/** A board with its parts expanded all the way down, and the way back from nets to places. */
export interface Circuit {
  design: Design;
  wiring: Wiring;
  problems: Problem[];
  /** How many levels of parts lie below this board. */
  depth: number;
  netCount: number;
  relayCount: number;
  contents: Contents;
  /** Listed when first asked for, so that the levels of a deep part don't each hold every relay. */
  relays: Relays;
  /** The nets that a constant drives. */
  ones: Int32Array;
  instances: Instance[];
  /** The nets of a conductor, lane 0 first. */
  netsOf(conductor: number): Int32Array;
  pinNets: Map<string, Int32Array>;
}

/** Once the expanded parts weigh more than this, those that the next board doesn't use are dropped. */
const KEPT_WEIGHT = 8_000_000;

/** Roughly the words of memory that a circuit holds apart from the circuits inside it. */
function weightOf({ netCount, relayCount, wiring }: Circuit): number {
  return netCount + 4 * relayCount + 20 * wiring.segments.length + 120 * wiring.placed.length;
}

/** Expands boards over one set of parts, doing the work for each part once while there is room to keep it. */
export class Expander {
  readonly #circuits = new Map<string, Circuit>();
  #weight = 0;

  constructor(readonly parts: PartLookup, readonly keptWeight = KEPT_WEIGHT) {}

  board(design: Design): Circuit {
    if (this.#weight > this.keptWeight) this.#keepOnly(partsInside(design, this.parts));
    const pending = (board: Design): string[] =>
      partsUsed(board).filter((id) => !this.#circuits.has(id) && this.parts(id));
    for (const id of innermostFirst(pending(design), (id) => pending(this.parts(id)!.design))) {
      const part = this.parts(id)!;
      const circuit = withOutlineChecked(part, this.#expand(part.design));
      this.#circuits.set(id, circuit);
      this.#weight += weightOf(circuit);
    }
    return this.#expand(design);
  }

  part(part: Part): Circuit {
    const known = this.#circuits.get(part.id);
    return known?.design === part.design ? known : withOutlineChecked(part, this.board(part.design));
  }

  /**
   * The circuit that a board would have with other parts in the place of some, joined by their pins' names. It says
   * whether a part suits a board before any room is made for it, so only its nets and relays mean anything.
   */
  withStandIns(design: Design, standIns: ReadonlyMap<string, Part>): Circuit {
    const circuits = new Map<string, Circuit>();
    for (const id of partsUsed(design)) {
      const part = standIns.get(id) ?? this.parts(id);
      if (part) circuits.set(id, this.part(part));
    }
    return expand(design, wire(design, this.parts), circuits);
  }

  #keepOnly(parts: Part[]): void {
    const kept = new Set(parts.map((part) => part.id));
    for (const [id, circuit] of this.#circuits) {
      if (kept.has(id)) continue;
      this.#circuits.delete(id);
      this.#weight -= weightOf(circuit);
    }
  }

  #expand(design: Design): Circuit {
    return expand(design, wire(design, this.parts), this.#circuits);
  }
}

function withOutlineChecked(part: Part, circuit: Circuit): Circuit {
  const spell = (pins: BorderPin[]): string =>
    pins.map((pin) => JSON.stringify([pin.name, pin.dir, pin.side, pin.index, pinWidth(pin)])).sort().join();
  const { design } = part;
  if (
    part.width !== design.width || part.height !== design.height || spell(part.pins) !== spell(design.pins)
  ) {
    circuit.problems.push({ code: "misstated-part", part: part.id });
  }
  return circuit;
}

function problemInside({ placement, rect: at }: Placed, circuit: Circuit | undefined): Problem | undefined {
  const part = placement.componentId;
  // Parts are expanded innermost first, so one that isn't ready yet is on the way down to here.
  if (!circuit) return { code: "contains-itself", part, at };
  const [first] = circuit.problems;
  if (first?.code === "too-deep" || first?.code === "contains-itself" || first?.code === "missing-part") {
    return { ...first, at };
  }
  if (first) return { code: "malformed-part", part, at };
  if (circuit.depth >= MAX_DEPTH) return { code: "too-deep", limit: MAX_DEPTH, at };
}

function expand(design: Design, wiring: Wiring, circuits: ReadonlyMap<string, Circuit>): Circuit {
  const problems = [...wiring.problems];
  const lanes = new UnionFind();
  const firstLane = wiring.conductorWidths.map((width) => lanes.add(width));
  const coil: number[] = [], input: number[] = [], out: number[] = [], defaultOn: number[] = [];
  const ones: number[] = [];
  const insides: { instance: Instance; circuit: Circuit; laneOfPinNet: Map<number, number> }[] = [];
  const positions: number[] = [];
  let relayCount = 0;

  const instances = wiring.placed.map((placed) => {
    const { placement, outline, rect, terminals } = placed;
    const instance: Instance = { placement, outline, rect, terminals, firstRelay: relayCount };
    const id = placement.componentId;
    const at = terminals.map((terminal) => firstLane[terminal.conductor]);
    if (isRelay(id)) {
      coil.push(at[0]);
      input.push(at[1]);
      out.push(at[2]);
      defaultOn.push(id === "relay-on" ? 1 : 0);
      positions.push(relayCount++);
    } else if (id === "one") {
      for (const side of at) lanes.join(at[0], side);
      ones.push(at[0]);
    } else if (id === "split") {
      for (let lane = 0; lane < 8; lane++) lanes.join(at[0] + lane, at[1 + lane]);
    } else {
      const problem = problemInside(placed, circuits.get(id));
      if (problem) {
        problems.push(problem);
        return instance;
      }
      const circuit = circuits.get(id)!, laneOfPinNet = new Map<number, number>();
      terminals.forEach(({ pin }, i) => {
        circuit.pinNets.get(pin.name)!.forEach((net, lane) => {
          // Pins that are one net inside the part join what they touch outside it.
          lanes.join(at[i] + lane, laneOfPinNet.get(net) ?? at[i] + lane);
          laneOfPinNet.set(net, at[i] + lane);
        });
      });
      relayCount += circuit.relayCount;
      insides.push({ instance, circuit, laneOfPinNet });
    }
    return instance;
  });

  const { groupOf: netOf, count: ownNetCount } = lanes.groups();
  const toNets = (list: number[]): Int32Array => new Int32Array(list).map((lane) => netOf[lane]);
  const netsOf = (conductor: number): Int32Array =>
    netOf.subarray(firstLane[conductor], firstLane[conductor] + wiring.conductorWidths[conductor]);
  let depth = 0, netCount = ownNetCount;
  const inners = insides.map(({ instance, circuit, laneOfPinNet }): Inner => {
    const joined = new Map([...laneOfPinNet].map(([net, lane]) => [net, netOf[lane]]));
    const inner = { of: circuit, joined, firstNet: netCount, firstRelay: instance.firstRelay };
    let nets: Int32Array | undefined;
    instance.inside = {
      circuit,
      get nets() {
        return nets ??= netsOfInner(inner, circuit.netCount);
      },
    };
    netCount += circuit.netCount - joined.size;
    depth = Math.max(depth, circuit.depth + 1);
    return inner;
  });
  const contents: Contents = {
    netCount: ownNetCount,
    relays: { coil: toNets(coil), in: toNets(input), out: toNets(out), defaultOn: new Uint8Array(defaultOn) },
    positions: new Int32Array(positions),
    ones: toNets(ones),
    inners,
  };
  let flat: Flat | undefined;
  return {
    design,
    wiring,
    problems,
    depth,
    netCount,
    relayCount,
    contents,
    get relays() {
      return (flat ??= flatten(contents, relayCount)).relays;
    },
    get ones() {
      return (flat ??= flatten(contents, relayCount)).ones;
    },
    instances,
    netsOf,
    pinNets: new Map(wiring.pins.map(({ pin, conductor }) => [pin.name, netsOf(conductor)])),
  };
}
