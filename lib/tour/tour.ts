// A record board that explains itself. A tour speaks only of named nets, so it suits any layout of its circuit.
import type { Circuit } from "../game/circuit.ts";
import { withLabel } from "../game/labels.ts";
import { cellKey, type Design, type Point, type Rect } from "../game/model.ts";
import type { Values } from "../game/pins.ts";
import { isRelay } from "../game/primitives.ts";
import { HIGH } from "../game/sim/literal.ts";
import type { Specification } from "../game/stage.ts";
import type { Segment } from "../game/wiring.ts";
import { LiveBoard } from "../inspect/live.ts";
import { parseSchematic } from "../schematic/parse.ts";
import { findNamedNets } from "./names.ts";

/** In a list of nets, names are parted by spaces, and `#` stands for any number. */
export interface Tour {
  /** Names the nets that are not pins. */
  schematic?: string;
  /** The nets whose names are written on the board, where all of them would be too many. */
  named?: string;
  /** For each tinted region, the nets that its relays drive. */
  regions?: Record<string, string>;
  /** The inputs that change at each step from power-on. The last step is the one to watch. */
  steps: Partial<Values>[];
  /**
   * For each caption, what is so when it appears, such as "write=1 q=170". The first is for the moment before the step,
   * each other waits for a later round than the one before it, and the last must go on being so.
   */
  cues: string[];
}

/** A tour as it falls on one board. */
export interface BoardTour {
  /** The board with names on its wires. */
  design: Design;
  /** The names of nets that have no wire to bear them, each at the relay that drives it. */
  unwired: { name: string; at: Point }[];
  regions: { id: string; relays: Rect[] }[];
  /** Packed, power-on first. */
  steps: number[];
  /** The round of each caption. It stops short at a cue that never comes. */
  rounds: number[];
}

export function isListed(list: string, name: string): boolean {
  return list.split(" ").some((item) => item === name || item === name.replace(/\d+$/, "#"));
}

export function tourOn(tour: Tour, circuit: Circuit, spec: Specification): BoardTour {
  const nets = findNamedNets(parseSchematic(tour.schematic ?? ""), circuit, spec);
  const nameOfNet = new Map([...nets].map(([name, net]) => [net, name]));
  const relays = circuit.instances.filter(({ placement }) => isRelay(placement.componentId))
    .map(({ rect, firstRelay }) => ({ rect, drives: nameOfNet.get(circuit.relays.out[firstRelay]) ?? "" }));
  const regions = Object.entries(tour.regions ?? {}).map(([id, list]) => ({
    id,
    relays: relays.filter(({ drives }) => isListed(list, drives)).map(({ rect }) => rect),
  }));

  const cells = { ...circuit.design.cells }, unwired: BoardTour["unwired"] = [], taken: Point[] = [];
  for (const [name, net] of nets) {
    const isPin = circuit.pinNets.has(name.split(".")[0]);
    if (isPin || (tour.named && !isListed(tour.named, name))) continue;
    const wire = roomiestWire(circuit, net, taken),
      at = wire ?? relays.find(({ drives }) => drives === name)!.rect;
    if (wire) cells[cellKey(wire)] = withLabel(cells[cellKey(wire)], name);
    else unwired.push({ name, at });
    taken.push(at);
  }

  const steps = [0];
  for (const values of tour.steps) steps.push(spec.inputs.pack(values, steps[steps.length - 1]));
  const live = new LiveBoard(spec, circuit);
  live.replay(steps);
  const lanes = new Map([
    ...[...nets].map(([name, net]) => [name, Int32Array.of(net)] as const),
    ...circuit.pinNets,
  ]);
  return {
    design: { ...circuit.design, cells },
    unwired,
    regions,
    steps,
    rounds: roundsOf(tour.cues, live, lanes),
  };
}

/** The cell of a net's single wire that is furthest from the names written so far. */
function roomiestWire(circuit: Circuit, net: number, taken: Point[]): Segment | undefined {
  const room = (cell: Point): number =>
    Math.min(...taken.map(({ x, y }) => Math.hypot(x - cell.x, y - cell.y)), 99);
  return circuit.wiring.segments.filter(({ conductor, crossing }) => {
    const lanes = circuit.netsOf(conductor);
    return !crossing && lanes.length === 1 && lanes[0] === net;
  }).sort((a, b) => room(b) - room(a))[0];
}

function roundsOf(cues: string[], live: LiveBoard, lanes: Map<string, Int32Array>): number[] {
  const film: Uint8Array[] = [];
  for (let reading = live.readRound(0); !reading.slow?.isAtRest; reading = live.readRound(film.length)) {
    film.push(reading.levels);
  }
  const holds = (cue: string, levels: Uint8Array): boolean =>
    cue.split(" ").every((term) => {
      const [name, value] = term.split("=");
      return lanes.get(name)?.reduce((sum, net, lane) => sum + (levels[net] === HIGH ? 2 ** lane : 0), 0) ===
        Number(value);
    });

  const rounds: number[] = [];
  for (const [i, cue] of cues.entries()) {
    const isDue = (levels: Uint8Array, round: number): boolean => {
      if (i === 0) return round === 0 && holds(cue, levels);
      const moments = i === cues.length - 1 ? film.slice(round) : [levels];
      return round > rounds[i - 1] && moments.every((moment) => holds(cue, moment));
    };
    const round = film.findIndex(isDue);
    if (round < 0) break;
    rounds.push(round);
  }
  return rounds;
}
