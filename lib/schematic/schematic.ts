// A circuit with no wires drawn yet, written one thing to a line. docs/layout.md describes the form.
import type { BorderPin, Orientation, Point, Side, Slot } from "../game/model.ts";
import { ORIENTATIONS, orientSide } from "../game/orientation.ts";

/** The name of the constant's net. */
export const ONE = "1";

export interface Element {
  /** A primitive or a part. */
  id: string;
  /** The net on each of its pins that has one. Lane 3 of the bus `x` is `x.3`. */
  nets: Record<string, string>;
  /** Whether it is known that the coil and input of this default-off relay can change places. */
  isSymmetric?: boolean;
  /** Where it must be, or with `near`, where it starts. */
  at?: Point & Orientation & { isFixed: boolean };
}

export interface Schematic {
  elements: Element[];
  pins: (Pick<BorderPin, "name" | "dir" | "width"> & { slot?: Slot })[];
}

const PIN = /^([^\s:@]+)(:8)?(?:@([nesw])(\d+))?$/;
const RELAY = /^(\S+) = (\S+)(?: (if|unless) (\S+))?$/;
const PART = /^(\S+)\((.*)\)$/;
const SPLIT = /^split (\S+)$/;
const POSITION = /^(.*) (at|near) (\d+),(\d+) (m?)([\^>v<])$/;
const ARROWS: Record<string, Side> = { "^": "n", ">": "e", v: "s", "<": "w" };

export function parseSchematic(text: string): Schematic {
  const schematic: Schematic = { elements: [], pins: [] };
  for (const line of text.replace(/\/\/.*/g, "").split(/[\n;]/).map((line) => line.trim()).filter(Boolean)) {
    const [dir, ...items] = line.split(/\s+/);
    if ((dir === "in" || dir === "out") && items[0] !== "=") {
      for (const item of items) {
        const [, name, bus, side, index] = PIN.exec(item) ?? fail(line);
        schematic.pins.push({
          name,
          dir,
          ...bus ? { width: 8 } : {},
          ...side ? { slot: { side: side as Side, index: +index } } : {},
        });
      }
      continue;
    }
    const [, what = line, how, x, y, mirror, arrow] = POSITION.exec(line) ?? [];
    const orientation = ORIENTATIONS.find((o) =>
      o.mirror === (mirror === "m") && orientSide("e", o) === ARROWS[arrow]
    );
    schematic.elements.push({
      ...parseElement(what),
      at: orientation && { x: +x, y: +y, ...orientation, isFixed: how === "at" },
    });
  }
  return schematic;
}

function fail(line: string): never {
  throw new Error(`"${line}" can't be read.`);
}

function parseElement(text: string): Element {
  const [, out, input, kind, coil] = RELAY.exec(text) ?? [];
  if (out) {
    return {
      id: kind === "if" ? "relay-off" : "relay-on",
      nets: { in: input, out, ...coil ? { c: coil } : {} },
    };
  }
  const [, bus] = SPLIT.exec(text) ?? [];
  if (bus) return splitOf(bus);
  const [, id, list] = PART.exec(text) ?? fail(text);
  return {
    id,
    nets: Object.fromEntries(
      list.trim().split(/\s+/).map((item) => [item.split("=")[0], item.split("=").at(-1)!]),
    ),
  };
}

const LANES = [0, 1, 2, 3, 4, 5, 6, 7];

export const splitOf = (bus: string): Element => (
  { id: "split", nets: { bus, ...Object.fromEntries(LANES.map((lane) => [lane, `${bus}.${lane}`])) } }
);

/** The lines that `make` gives for each number from `first` to `last`. */
export function each(first: number, last: number, make: (k: number) => string): string {
  return Array.from({ length: last - first + 1 }, (_, i) => make(first + i)).join("\n");
}
