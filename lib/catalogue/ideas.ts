/** In the order in which a player meets them. */
export const IDEAS = [
  "relays",
  "tied",
  "parts",
  "undriven",
  "short",
  "crossing",
  "buses",
  "feedback",
  "delay",
  "clock",
] as const;

export type Idea = typeof IDEAS[number];
