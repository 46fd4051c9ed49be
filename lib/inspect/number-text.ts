import type { Width } from "../game/model.ts";
import { signed } from "../game/pins.ts";

/** A byte as a player types it: 42, -3, 0x2a or 0b101010, in full-width characters too. */
export function parseByte(typed: string): number | undefined {
  const spelt = typed.normalize("NFKC").trim().replace(/^[−ー]/, "-").replaceAll("_", "");
  const value = /^([-+]?\d+|0x[\da-f]+|0b[01]+)$/i.test(spelt) ? Number(spelt) : NaN;
  return value >= -128 && value <= 255 ? value & 0xff : undefined;
}

export const NOTATIONS = ["decimal", "signed", "hex", "binary"] as const;
export type Notation = typeof NOTATIONS[number];

export function makeNumber(value: number, width: Width, notation: Notation): string {
  if (width === 1 || notation === "decimal") return String(value);
  if (notation === "signed") return String(signed(value)).replace("-", "−");
  return notation === "hex"
    ? `0x${value.toString(16).toUpperCase().padStart(2, "0")}`
    : value.toString(2).padStart(8, "0");
}
