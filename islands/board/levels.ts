import { CLASH, HIGH, LOW, Z } from "../../lib/game/sim/literal.ts";

export type LevelName = "z" | "low" | "high" | "short" | "unpowered";

/** One look for a wire or a whole bus. Without levels, the board is a plain drawing. */
export function levelName(nets: Int32Array, levels: Uint8Array | undefined): LevelName {
  if (!levels) return "unpowered";
  let strongest = 0;
  for (const net of nets) strongest = Math.max(strongest, levels[net]);
  return nameOfLevel(strongest);
}

const NAMES: Record<number, LevelName> = { [Z]: "z", [LOW]: "low", [HIGH]: "high", [CLASH]: "short" };

export const nameOfLevel = (level: number): LevelName => NAMES[level];

export const isHigh = (level: number): boolean => (level & HIGH) !== 0;

export function valueOf(nets: Int32Array, levels: Uint8Array): number {
  return nets.reduce((value, net, lane) => value | +isHigh(levels[net]) << lane, 0);
}

/** What a net or a bus holds, in a few characters. */
export function valueLabel(nets: Int32Array, levels: Uint8Array): string {
  const name = levelName(nets, levels);
  return name === "z" ? "Z" : name === "short" ? "!" : String(valueOf(nets, levels));
}
