// The changes that a player could make in a move or two, and what each does to a board's connections.
import { isRelay, outlineOf } from "../game/primitives.ts";
import { ONE } from "../schematic/schematic.ts";
import {
  type Component,
  type Connections,
  drivenNets,
  isInner,
  isInput,
  netOn,
  readNets,
  type Terminal,
  terminalsOf,
  terminalsOn,
  unusedNet,
} from "./connections.ts";

/** `first` feeds `second`. */
interface RelayPair {
  first: number;
  second: number;
}

export type Change =
  | { code: "other-kind"; relay: number }
  | { code: "turn-round"; relay: number }
  | { code: "reorder" } & RelayPair
  | { code: "side-by-side" } & RelayPair
  | { code: "in-a-row" } & RelayPair
  | { code: "connect"; from: string; to: string }
  | { code: "exchange-pins"; pins: [string, string] }
  | { code: "exchange"; terminals: [Terminal, Terminal] }
  | { code: "reconnect"; terminal: Terminal; net: string }
  | { code: "bypass"; relay: number }
  | { code: "invert"; terminal: Terminal }
  | { code: "delay"; terminal: Terminal }
  /** A relay in the way of an output. */
  | { code: "add-cut"; terminal: Terminal; id: string; coil: string }
  /** A relay that gives a signal one more way to go. */
  | { code: "add-path"; from: string; to: string; id: string; coil: string };

const RELAY_IDS = ["relay-off", "relay-on"];
const RELAY_TERMINALS = outlineOf("relay-on", () => undefined)!.pins;

const relaysOf = ({ elements }: Connections): number[] =>
  [...elements.keys()].filter((index) => isRelay(elements[index].id));

const pairsOf = <Item>(items: Item[]): [Item, Item][] =>
  items.flatMap((a, i) => items.slice(i + 1).map((b): [Item, Item] => [a, b]));

/** The likeliest mistakes, whose mends take no more room. */
export function* rearrangements(board: Connections): Generator<Change> {
  const relays = relaysOf(board), driven = drivenNets(board), read = readNets(board);
  const chained = pairsOf(relays).flatMap(([a, b]) => [{ first: a, second: b }, { first: b, second: a }])
    .filter((pair) => feedsOnly(board, pair));
  for (const relay of relays) yield { code: "other-kind", relay };
  for (const relay of relays) {
    if (facesSource(board, relay)) yield { code: "turn-round", relay };
  }
  for (const pair of chained) yield { code: "reorder", ...pair };
  for (const from of driven) {
    for (const to of read) {
      const hasLooseEnd = !driven.includes(to) || (isInner(from) && !read.includes(from));
      if (hasLooseEnd && from !== to && (isInner(from) || isInner(to))) yield { code: "connect", from, to };
    }
  }
  const exchanges = [...pairsOf(terminalsOf(board, "in")), ...pairsOf(terminalsOf(board, "out"))]
    .filter(([a, b]) => netOn(board, a) !== netOn(board, b));
  for (const [a, b] of exchanges) {
    if (a.element === b.element) yield { code: "exchange", terminals: [a, b] };
  }
  for (const [a, b] of pairsOf(board.pins)) {
    if (a.dir === b.dir) yield { code: "exchange-pins", pins: [a.name, b.name] };
  }
  for (const [a, b] of exchanges) {
    if (a.name === b.name) yield { code: "exchange", terminals: [a, b] };
  }
  for (const pair of chained) yield { code: "side-by-side", ...pair };
  for (const [first, second] of pairsOf(relays)) {
    const [a, b] = [board.elements[first].nets, board.elements[second].nets];
    if (a.in === b.in && a.out === b.out) yield { code: "in-a-row", first, second };
  }
}

/** One terminal taken to another wire. */
export function* rewirings(board: Connections): Generator<Change> {
  for (const [dir, nets] of [["in", drivenNets(board)], ["out", readNets(board)]] as const) {
    for (const terminal of terminalsOf(board, dir)) {
      for (const net of nets) {
        if (net !== netOn(board, terminal)) yield { code: "reconnect", terminal, net };
      }
    }
  }
}

/** One relay fewer. */
export function* removals(board: Connections): Generator<Change> {
  for (const relay of relaysOf(board)) {
    const { nets } = board.elements[relay];
    if (isInner(nets.in) || isInner(nets.out)) yield { code: "bypass", relay };
  }
}

/** One relay more. */
export function* additions(board: Connections): Generator<Change> {
  const inputs = terminalsOf(board, "in"), outputs = terminalsOf(board, "out"), driven = drivenNets(board);
  for (const terminal of [...inputs, ...outputs]) yield { code: "delay", terminal };
  for (const terminal of inputs) yield { code: "invert", terminal };
  for (const coil of driven.filter((net) => net !== ONE)) {
    for (const id of RELAY_IDS) {
      for (const terminal of outputs) yield { code: "add-cut", terminal, id, coil };
      for (const to of readNets(board)) {
        for (const from of driven) yield { code: "add-path", from, to, id, coil };
      }
    }
  }
}

/** Whether something else drives a relay's output, so that turned round it would have a signal to pass. */
function facesSource(board: Connections, relay: number): boolean {
  const others = board.elements.filter((_, index) => index !== relay);
  return drivenNets({ ...board, elements: others }).includes(board.elements[relay].nets.out);
}

/** Whether the wire between two relays goes nowhere else. */
function feedsOnly(board: Connections, { first, second }: RelayPair): boolean {
  const net = board.elements[first].nets.out;
  return isInner(net) && board.elements[second].nets.in === net &&
    terminalsOn(board, net, "in").length === 1 && terminalsOn(board, net, "out").length === 1;
}

export function withChange(board: Connections, change: Change): Connections {
  const elements = board.elements.map((element): Component => ({ ...element, nets: { ...element.nets } }));
  const fresh = unusedNet(board);
  const attach = ({ element, name }: Terminal, net: string): void => {
    elements[element].nets[name] = net;
  };
  const rename = (names: Map<string, string>): void => {
    for (const { nets } of elements) {
      for (const [name, net] of Object.entries(nets)) nets[name] = names.get(net) ?? net;
    }
  };
  const join = (a: string, b: string): void => rename(new Map([isInner(a) ? [a, b] : [b, a]]));
  const addRelay = (id: string, nets: Component["nets"]): void => {
    elements.push({ id, nets, terminals: RELAY_TERMINALS });
  };

  switch (change.code) {
    case "other-kind":
      elements[change.relay].id = RELAY_IDS.find((id) => id !== elements[change.relay].id)!;
      break;
    case "turn-round": {
      const { nets } = elements[change.relay];
      [nets.in, nets.out] = [nets.out, nets.in];
      break;
    }
    case "reorder": {
      const a = elements[change.first].nets, b = elements[change.second].nets;
      [a.in, a.out, b.in, b.out] = [b.in, b.out, a.in, a.out];
      break;
    }
    case "side-by-side": {
      const a = elements[change.first].nets, b = elements[change.second].nets;
      [a.out, b.in] = [b.out, a.in];
      break;
    }
    case "in-a-row":
      elements[change.first].nets.out = elements[change.second].nets.in = fresh;
      break;
    case "connect":
      join(change.from, change.to);
      break;
    case "exchange-pins": {
      const [a, b] = change.pins;
      rename(new Map([[a, b], [b, a]]));
      break;
    }
    case "exchange": {
      const [a, b] = change.terminals;
      attach(a, netOn(board, b));
      attach(b, netOn(board, a));
      break;
    }
    case "reconnect":
      attach(change.terminal, change.net);
      break;
    case "bypass": {
      const [{ nets }] = elements.splice(change.relay, 1);
      join(nets.in, nets.out);
      break;
    }
    case "invert":
      addRelay("relay-on", { c: netOn(board, change.terminal), in: ONE, out: fresh });
      attach(change.terminal, fresh);
      break;
    case "delay": {
      const net = netOn(board, change.terminal);
      addRelay(
        "relay-on",
        isInput(board, change.terminal) ? { in: net, out: fresh } : { in: fresh, out: net },
      );
      attach(change.terminal, fresh);
      break;
    }
    case "add-cut":
      addRelay(change.id, { c: change.coil, in: fresh, out: netOn(board, change.terminal) });
      attach(change.terminal, fresh);
      break;
    case "add-path":
      addRelay(change.id, { c: change.coil, in: change.from, out: change.to });
      break;
  }
  return { elements, pins: board.pins };
}
