// A change in terms of what a player sees: places and names, where the search has numbers. What is already on the
// board is named in full. Of a relay that is missing, only the coil is given away, as the rest is the puzzle.
import type { Circuit } from "../game/circuit.ts";
import { distinctName } from "../game/explain/places.ts";
import type { Rect } from "../game/model.ts";
import { ONE } from "../schematic/schematic.ts";
import type { Change } from "./changes.ts";
import { type Connections, isInner, isInput, type Terminal, terminalsOn } from "./connections.ts";

/** Something that a wire can lead to. */
export type End =
  | { code: "one" }
  | { code: "pin"; name: string }
  | { code: "relay"; terminal: string; at: Rect }
  | { code: "part"; terminal: string; at: Rect; name: string };

export type ToldChange =
  | { code: "other-kind"; at: Rect; isDefaultOn: boolean }
  | { code: "turn-round"; at: Rect }
  | { code: "bypass"; at: Rect }
  | { code: "reorder"; first: Rect; second: Rect }
  | { code: "side-by-side"; first: Rect; second: Rect }
  | { code: "in-a-row"; first: Rect; second: Rect }
  | { code: "connect"; from: End; to: End }
  | { code: "exchange"; ends: [End, End] }
  | { code: "reconnect"; end: End; to: End }
  | { code: "invert"; end: End }
  | { code: "delay"; end: End }
  | { code: "add-cut"; coil: End }
  | { code: "add-path"; coil: End };

export interface Mend {
  change: ToldChange;
  /** Whether the board passes after it. If not, one more change does that. */
  isEnough: boolean;
}

/** Only the first of the changes is told. `rects` are the relays and parts that it names. */
export function mendOf(
  circuit: Circuit,
  board: Connections,
  changes: Change[],
): { mend: Mend; rects: Rect[] } {
  const named = new Set<Rect>();
  const at = (element: number): Rect => {
    const rect = board.elements[element].rect!;
    named.add(rect);
    return rect;
  };
  const endAt = ({ element, name: terminal }: Terminal): End => {
    const rect = at(element), instance = circuit.instances.find((each) => each.rect === rect)!;
    if (!instance.inside) return { code: "relay", terminal, at: rect };
    return { code: "part", terminal, at: rect, name: distinctName(circuit, instance) };
  };
  /** A wire with no pin goes by a terminal on it. */
  const endOn = (net: string, dir: "in" | "out"): End => {
    if (net === ONE) return { code: "one" };
    if (!isInner(net)) return { code: "pin", name: net };
    return endAt(terminalsOn(board, net, dir)[0]);
  };

  const tell = (change: Change): ToldChange => {
    switch (change.code) {
      case "other-kind": {
        const isDefaultOn = board.elements[change.relay].id === "relay-on";
        return { code: change.code, at: at(change.relay), isDefaultOn };
      }
      case "turn-round":
      case "bypass":
        return { code: change.code, at: at(change.relay) };
      case "reorder":
      case "side-by-side":
      case "in-a-row":
        return { code: change.code, first: at(change.first), second: at(change.second) };
      case "connect":
        return { code: change.code, from: endOn(change.from, "out"), to: endOn(change.to, "in") };
      case "exchange-pins":
        return { code: "exchange", ends: [endOn(change.pins[0], "in"), endOn(change.pins[1], "in")] };
      case "exchange":
        return { code: change.code, ends: [endAt(change.terminals[0]), endAt(change.terminals[1])] };
      case "reconnect": {
        const { terminal, net } = change;
        return {
          code: change.code,
          end: endAt(terminal),
          to: endOn(net, isInput(board, terminal) ? "out" : "in"),
        };
      }
      case "invert":
      case "delay":
        return { code: change.code, end: endAt(change.terminal) };
      case "add-cut":
      case "add-path":
        return { code: change.code, coil: endOn(change.coil, "out") };
    }
  };
  return { mend: { change: tell(changes[0]), isEnough: changes.length === 1 }, rects: [...named] };
}
