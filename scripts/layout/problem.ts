import {
  type BorderPin,
  cellOutside,
  DIRECTION,
  OPPOSITE,
  type Outline,
  pinWidth,
  type Point,
  SIDES,
  type Size,
  type Width,
} from "../../lib/game/model.ts";
import { ORIENTATIONS, orientSize, terminals } from "../../lib/game/orientation.ts";
import { isRelay, type OutlineLookup, outlineOf } from "../../lib/game/primitives.ts";
import { type Element, ONE, type Schematic, splitOf } from "./schematic.ts";

/** The constant's net. It is never routed: a constant goes in the cell that each of its terminals faces. */
export const CONSTANT = 0;
export const UNCONNECTED = -1;
/** The id of a thing that is a pin in a given slot. */
export const PIN = "pin";

/** Where a thing is. `pose` is an index into its shapes. */
export interface Spot extends Point {
  pose: number;
}

/** A thing in one pose. For each of its nets, `ends` has the cell that the terminal faces, and the way it faces. */
export interface Shape extends Size {
  ends: (Point & { way: number })[];
}

export interface Thing {
  id: string;
  nets: number[];
  /** One for each of ORIENTATIONS, and eight more for a relay whose coil and input can change places. */
  shapes: Shape[];
  start?: Spot;
  isFixed: boolean;
  /** Whether it is one cell and free to move, so that others can push it aside. */
  isSmall: boolean;
}

export interface Net {
  name: string;
  pin?: Pick<BorderPin, "name" | "dir" | "width">;
  /** Whether it must reach the border, anywhere. */
  needsSlot: boolean;
  width: Width;
  /** `index` is into the thing's nets. A pin that has a slot comes last. */
  terminals: { thing: number; index: number }[];
}

/** What is to be placed and routed. */
export interface Problem {
  things: Thing[];
  nets: Net[];
}

function shapesOf(outline: Outline, isSymmetric: boolean): Shape[] {
  const shapes = ORIENTATIONS.map((orientation): Shape => ({
    ...orientSize(outline, orientation),
    ends: terminals({ componentId: "", x: 0, y: 0, ...orientation }, outline)
      .map(({ x, y, side }) => ({
        x: x + DIRECTION[side].x,
        y: y + DIRECTION[side].y,
        way: SIDES.indexOf(side),
      })),
  }));
  const swapped = ({ ends: [coil, input, out], ...size }: Shape): Shape => ({
    ...size,
    ends: [input, coil, out],
  });
  return isSymmetric ? [...shapes, ...shapes.map(swapped)] : shapes;
}

/** `board` matters only to pins that are given a slot. */
export function problemOf({ elements: given, pins }: Schematic, parts: OutlineLookup, board: Size): Problem {
  const uses = (elements: Element[], name: string): number =>
    elements.flatMap(({ nets }) => Object.values(nets)).filter((net) => net === name).length;
  const needsSplit = (bus: string): boolean =>
    !given.some(({ id, nets }) => id === "split" && nets.bus === bus) &&
    given.some(({ nets }) => Object.values(nets).some((net) => net.startsWith(`${bus}.`)));
  const elements = [
    ...given,
    ...pins.filter((pin) => pinWidth(pin) === 8 && needsSplit(pin.name)).map((pin) => splitOf(pin.name)),
  ];

  const nets: Net[] = [], numbers = new Map<string, number>();
  const net = (name: string, width: Width): number => {
    if (!numbers.has(name)) {
      numbers.set(name, nets.push({ name, terminals: [], width, needsSlot: false }) - 1);
    }
    if (nets[numbers.get(name)!].width !== width) throw new Error(`${name} is both a bus and a single wire.`);
    return numbers.get(name)!;
  };
  net(ONE, 1);
  const isUsed = (name?: string): name is string =>
    name === ONE ||
    (name !== undefined && (uses(elements, name) > 1 || pins.some((pin) => pin.name === name)));
  const tied = netsWhereZeroMatters(elements, pins);
  const things = elements.map(({ id, nets: names, at, isSymmetric }): Thing => {
    const outline = outlineOf(id, parts);
    if (!outline) throw new Error(`There is no part ${id}.`);
    const stray = Object.keys(names).find((name) => !outline.pins.some((pin) => pin.name === name));
    if (stray) throw new Error(`${id} has no pin ${stray}.`);
    const pose = ORIENTATIONS.findIndex(({ rotation, mirror }) =>
      rotation === at?.rotation && mirror === at.mirror
    );
    return {
      id,
      nets: outline.pins.map((pin) =>
        isUsed(names[pin.name]) ? net(names[pin.name], pinWidth(pin)) : UNCONNECTED
      ),
      shapes: shapesOf(outline, id === "relay-off" && (isSymmetric || !tied.has(names.out))),
      start: at && { x: at.x, y: at.y, pose },
      isFixed: at?.isFixed ?? false,
      isSmall: !at?.isFixed && outline.width * outline.height === 1,
    };
  });
  for (const { slot, ...pin } of pins) {
    const number = net(pin.name, pinWidth(pin));
    Object.assign(nets[number], { pin, needsSlot: !slot });
    if (!slot) continue;
    const inward = OPPOSITE[slot.side],
      shapes = [{ width: 1, height: 1, ends: [{ ...DIRECTION[inward], way: SIDES.indexOf(inward) }] }];
    things.push({
      id: PIN,
      nets: [number],
      shapes,
      start: { ...cellOutside(board, slot), pose: 0 },
      isFixed: true,
      isSmall: false,
    });
  }
  things.forEach(({ nets: own }, thing) =>
    own.forEach((number, index) => number !== UNCONNECTED && nets[number].terminals.push({ thing, index }))
  );
  const unused = nets.find(({ needsSlot, terminals }) => needsSlot && !terminals.length);
  if (unused) throw new Error(`Nothing is connected to the pin ${unused.pin!.name}.`);
  return { things, nets };
}

/** A default-off relay is an AND, except that only its input can pass on a 0, which may short further on. */
function netsWhereZeroMatters(elements: Element[], pins: Schematic["pins"]): Set<string> {
  const relays = elements.filter(({ id }) => isRelay(id)).map(({ nets }) => nets),
    outs = relays.map(({ out }) => out);
  const onParts = elements.filter(({ id }) => !isRelay(id) && id !== "split").flatMap(({ nets }) =>
    Object.values(nets)
  );
  const nets = new Set([
    ...outs.filter((out, i) => outs.indexOf(out) !== i),
    ...onParts,
    ...pins.map(({ name }) => name),
  ]);
  for (const net of nets) for (const relay of relays) if (relay.out === net) nets.add(relay.in);
  return nets;
}
