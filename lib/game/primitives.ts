import type { BorderPin, Outline } from "./model.ts";

export const PRIMITIVE_IDS = ["relay-on", "relay-off", "one", "split"] as const;
export type PrimitiveId = typeof PRIMITIVE_IDS[number];

const RELAY: Outline = {
  width: 1,
  height: 1,
  pins: [
    { name: "c", dir: "in", side: "n", index: 0 },
    { name: "in", dir: "in", side: "w", index: 0 },
    { name: "out", dir: "out", side: "e", index: 0 },
  ],
};

const PRIMITIVES: Record<PrimitiveId, Outline> = {
  "relay-on": RELAY,
  "relay-off": RELAY,
  one: {
    width: 1,
    height: 1,
    pins: (["n", "e", "s", "w"] as const).map((side) => ({ name: side, dir: "out", side, index: 0 })),
  },
  split: {
    width: 1,
    height: 8,
    pins: [
      { name: "bus", dir: "in", side: "w", index: 0, width: 8 },
      ...Array.from({ length: 8 }, (_, i): BorderPin => ({ name: `${i}`, dir: "out", side: "e", index: i })),
    ],
  },
};

export type OutlineLookup = (id: string) => Outline | undefined;

export const isPrimitive = (id: string): id is PrimitiveId => Object.hasOwn(PRIMITIVES, id);
export const isRelay = (id: string): boolean => id === "relay-on" || id === "relay-off";

export function outlineOf(id: string, parts: OutlineLookup): Outline | undefined {
  return isPrimitive(id) ? PRIMITIVES[id] : parts(id);
}
