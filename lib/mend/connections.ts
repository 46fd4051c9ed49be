// One board as its relays and parts and what joins them, which is all that a mend changes. Parts stay closed.
import type { Circuit } from "../game/circuit.ts";
import type { BorderPin, Rect } from "../game/model.ts";
import { ONE, type SchematicElement } from "../schematic/schematic.ts";

export type Direction = BorderPin["dir"];

export interface Component extends SchematicElement {
  terminals: Pick<BorderPin, "name" | "dir">[];
  /** Where it is on the board, unless a mend has added it. */
  rect?: Rect;
}

/** As in a schematic, a net that is on one of the stage's pins has that pin's name. */
export interface Connections {
  elements: Component[];
  pins: Pick<BorderPin, "name" | "dir">[];
}

export interface Terminal {
  element: number;
  name: string;
}

export const netOn = ({ elements }: Connections, { element, name }: Terminal): string =>
  elements[element].nets[name];

export const isInput = ({ elements }: Connections, { element, name }: Terminal): boolean =>
  elements[element].terminals.some((terminal) => terminal.name === name && terminal.dir === "in");

/** A name that no pin can have. */
const innerNet = (id: number): string => ` ${id}`;

export const isInner = (net: string): boolean => net.startsWith(" ");

export function unusedNet({ elements }: Connections): string {
  const used = elements.flatMap(({ nets }) => Object.values(nets));
  let id = -1;
  while (used.includes(innerNet(id))) id--;
  return innerNet(id);
}

/** There are none for a board with a bus, or with a pin wired straight to another or to a constant. */
export function connectionsOf({ instances, wiring }: Circuit): Connections | undefined {
  if (wiring.conductorWidths.some((width) => width > 1)) return undefined;
  const names = new Map<number, string>();
  for (const { placement, terminals } of instances) {
    if (placement.componentId === "one") terminals.forEach(({ conductor }) => names.set(conductor, ONE));
  }
  for (const { pin, conductor } of wiring.pins) {
    if (names.has(conductor)) return undefined;
    names.set(conductor, pin.name);
  }
  const elements = instances.filter(({ placement }) => placement.componentId !== "one")
    .map(({ placement, rect, terminals }): Component => ({
      id: placement.componentId,
      rect,
      terminals: terminals.map(({ pin }) => pin),
      nets: Object.fromEntries(
        terminals.map(({ pin, conductor }) => [pin.name, names.get(conductor) ?? innerNet(conductor)]),
      ),
    }));
  return { elements, pins: wiring.pins.map(({ pin }) => pin).sort((a, b) => a.name < b.name ? -1 : 1) };
}

export function terminalsOf({ elements }: Connections, dir: Direction): Terminal[] {
  return elements.flatMap(({ terminals }, element) =>
    terminals.filter((terminal) => terminal.dir === dir).map(({ name }) => ({ element, name }))
  );
}

export function terminalsOn(board: Connections, net: string, dir: Direction): Terminal[] {
  return terminalsOf(board, dir).filter((terminal) => netOn(board, terminal) === net);
}

function netsWith(board: Connections, pinDir: Direction, terminalDir: Direction): string[] {
  const onPins = board.pins.filter(({ dir }) => dir === pinDir).map(({ name }) => name);
  return [...new Set([...onPins, ...terminalsOf(board, terminalDir).map((each) => netOn(board, each))])];
}

/** The constant is among them, as one can always be placed. */
export const drivenNets = (board: Connections): string[] => [
  ...new Set([ONE, ...netsWith(board, "in", "out")]),
];

export const readNets = (board: Connections): string[] =>
  netsWith(board, "out", "in").filter((net) => net !== ONE);
