// On the workbench the pins are the player's own.
import { MAX_PACKED_BITS } from "../game/limits.ts";
import { type BorderPin, cellInside, type Design, pinWidth, sameSlot } from "../game/model.ts";
import { slotsNear } from "./border.ts";
import { Refusal } from "./edit.ts";

function withPins(design: Design, pins: BorderPin[]): Design | Refusal {
  if (pins.some((pin) => !pin.name) || new Set(pins.map((pin) => pin.name)).size < pins.length) {
    return new Refusal("pin-name");
  }
  const bits = (dir: string): number =>
    pins.reduce((sum, pin) => sum + (pin.dir === dir ? pinWidth(pin) : 0), 0);
  return Math.max(bits("in"), bits("out")) > MAX_PACKED_BITS
    ? new Refusal("too-many-bits")
    : { ...design, pins };
}

/** Inputs go on the west and outputs on the east, from the top, while there is room. */
export function addPin(design: Design, pin: Pick<BorderPin, "name" | "dir" | "width">): Design | Refusal {
  const side = pin.dir === "in" ? "w" : "e";
  const free = slotsNear(design, cellInside(design, { side, index: 0 })).filter((slot) =>
    !design.pins.some((other) => sameSlot(other, slot))
  );
  const slot = free.find((slot) => slot.side === side) ?? free[0];
  return slot ? withPins(design, [...design.pins, { ...pin, ...slot }]) : new Refusal("no-room-for-pins");
}

export function renamePin(design: Design, pin: BorderPin, name: string): Design | Refusal {
  return name === pin.name
    ? design
    : withPins(design, design.pins.map((other) => other === pin ? { ...pin, name } : other));
}

export const removePin = (design: Design, pin: BorderPin): Design => ({
  ...design,
  pins: design.pins.filter((other) => other !== pin),
});
