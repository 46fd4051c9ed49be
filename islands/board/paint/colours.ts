import { type Theme, tokensOf } from "../tokens.ts";

const TOKENS = {
  page: "page",
  raised: "raised",
  ink: "ink",
  muted: "muted",
  brass: "brass",
  surface: "surface",
  grid: "grid",
  edge: "edge",
  high: "high",
  highFill: "high-fill",
  onHigh: "on-high",
  low: "low",
  z: "z",
  short: "short",
  metal: "metal",
  relayOn: "relay-on",
  relayOff: "relay-off",
  chip: "chip",
  chipName: "chip-name",
  font: "mono",
} as const;

export type Colours = Record<keyof typeof TOKENS, string>;

const known = new Map<Theme, Colours>();

export function coloursOfTheme(theme: Theme): Colours {
  if (!known.has(theme)) {
    const tokens = tokensOf(theme);
    const entries = Object.entries(TOKENS).map(([name, token]) => [name, tokens.get(token)]);
    known.set(theme, Object.fromEntries(entries));
  }
  return known.get(theme)!;
}

/** The red, green and blue of a colour written #rrggbb. */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** The first colour with a share of the second. */
export function mixed(base: string, tint: string, share: number): string {
  const to = channelsOf(tint);
  const channels = channelsOf(base).map((from, i) => Math.round(from + (to[i] - from) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
