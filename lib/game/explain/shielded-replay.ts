// Takes a failing run again with some inputs of some parts shielded. Such a part reads copies of those nets, which
// follow them with no delay except at the moments in question. Everything else runs by the rules.
import type { Circuit } from "../circuit.ts";
import type { Netlist } from "../netlist.ts";
import { CLASH, HIGH, LiteralSim, type Outcome, roundLimit } from "../sim/literal.ts";
import type { Run } from "../verify/report.ts";
import { faultOf } from "../verify/run.ts";

/** In nets and relays looked at. The page waits for this work, and past it nothing is confirmed. */
const BUDGET = 30_000_000;

/** A pin of a placed part, with nets and relays numbered as in the whole circuit. */
export interface Tap {
  /** The part's own circuit. */
  inside: Circuit;
  pin: string;
  nets: number[];
  /** The net of the part's `clk`, if it has one. */
  clock?: number;
  firstRelay: number;
}

/**
 * Holds an input still from the part's rising edge until the circuit rests. For a clock, `settled` says whether it is 1
 * after each step, and the shield lets it move only that way.
 */
interface Shield<Pin> {
  pin: Pin;
  settled?: boolean[];
}

/** What the watched pins did. */
class Sightings<Pin extends Tap> {
  /** The fewest rounds from a part's rising edge to a change of the pin in the same step. */
  readonly movedAfterEdge = new Map<Pin, number>();
  /** The clocks that moved more than once in a step. */
  readonly glitched = new Set<Pin>();
  readonly settled = new Map<Pin, boolean[]>();
}

export class Replay<Pin extends Tap> {
  #work = 0;

  constructor(readonly netlist: Netlist, readonly failure: Run) {}

  get isSpent(): boolean {
    return this.#work > BUDGET;
  }

  /** If the shields together mend the run, a pin of one that it can't do without. */
  needed(shields: Shield<Pin>[]): Pin | undefined {
    const mends = (some: Shield<Pin>[]): boolean => some.length > 0 && this.run(some).passes;
    if (!mends(shields)) return undefined;
    // Each shield is taken away in turn, until the run fails again.
    for (let i = 0; i < shields.length; i++) {
      if (!mends(shields.slice(i + 1))) return this.isSpent ? undefined : shields[i].pin;
    }
  }

  run(shields: Shield<Pin>[], watched: Pin[] = []): Sightings<Pin> & { sim: LiteralSim; passes: boolean } {
    const { netlist, copies } = withCopies(this.netlist, shields.map(({ pin }) => pin));
    const sim = new LiteralSim(netlist),
      { values } = sim,
      before = values.slice(),
      seen = new Sightings<Pin>();
    const isHigh = (net: number): boolean => values[net] === HIGH;
    const hasMoved = (net: number): boolean => isHigh(net) !== (before[net] === HIGH);
    const clocks = new Set([...watched, ...shields.map(({ pin }) => pin)].map(({ clock }) => clock!));
    const isClock = (pin: Pin): boolean => pin.nets[0] === pin.clock;

    const takeStep = (inputs: number, step: number): Outcome => {
      const roseIn = new Map<number, number>(), movedClocks = new Set<number>();
      let isShielding = true;
      for (let round = 0; round < 2 * roundLimit(netlist) && !this.isSpent; round++) {
        this.#work += netlist.netCount + netlist.relays.out.length;
        before.set(values);
        const isMoving = sim.round(inputs);
        for (const clock of clocks) if (hasMoved(clock) && isHigh(clock)) roseIn.set(clock, round);
        for (const pin of watched.filter(({ nets }) => nets.some(hasMoved))) {
          if (isClock(pin)) {
            if (movedClocks.has(pin.clock!)) seen.glitched.add(pin);
          } else if (roseIn.has(pin.clock!)) {
            const rounds = round - roseIn.get(pin.clock!)!;
            seen.movedAfterEdge.set(pin, Math.min(rounds, seen.movedAfterEdge.get(pin) ?? rounds));
          }
        }
        for (const clock of clocks) if (hasMoved(clock)) movedClocks.add(clock);

        if (!isMoving && !isShielding) return sim.driven.includes(CLASH) ? "short" : "rest";
        if (!isMoving) isShielding = false;
        shields.forEach(({ pin, settled }, i) => {
          const isHeld = settled ? isHigh(pin.clock!) !== settled[step] : roseIn.has(pin.clock!);
          if (isShielding && isHeld) return;
          pin.nets.forEach((net, lane) => values[copies[i] + lane] = values[net]);
        });
      }
      return "oscillation";
    };

    for (const pin of watched.filter(isClock)) seen.settled.set(pin, []);
    const passes = this.failure.every((step, index) => {
      const outcome = takeStep(step.inputs, index);
      for (const [pin, levels] of seen.settled) levels.push(isHigh(pin.clock!));
      return !faultOf(outcome, sim.outputs(), step);
    });
    return { ...seen, sim, passes };
  }
}

/** `copies` has the first new net of each tap. A copy keeps whatever is written to it, through a relay of its own. */
function withCopies(netlist: Netlist, taps: Tap[]): { netlist: Netlist; copies: number[] } {
  const { relays } = netlist, undriven = netlist.netCount;
  const coil = [...relays.coil],
    input = [...relays.in],
    out = [...relays.out],
    defaultOn = [...relays.defaultOn];
  let netCount = undriven + 1;
  const copies = taps.map(({ inside, pin, firstRelay }) => {
    const first = netCount;
    // By the part's own nets, as the board may have wired this pin to one of its outputs, which it reads as well.
    for (const net of inside.pinNets.get(pin)!) {
      const copy = netCount++;
      for (let relay = 0; relay < inside.relayCount; relay++) {
        if (inside.relays.coil[relay] === net) coil[firstRelay + relay] = copy;
        if (inside.relays.in[relay] === net) input[firstRelay + relay] = copy;
      }
      coil.push(undriven);
      input.push(copy);
      out.push(copy);
      defaultOn.push(1);
    }
    return first;
  });
  const rewired = {
    coil: new Int32Array(coil),
    in: new Int32Array(input),
    out: new Int32Array(out),
    defaultOn: new Uint8Array(defaultOn),
  };
  return { netlist: { ...netlist, netCount, relays: rewired }, copies };
}
