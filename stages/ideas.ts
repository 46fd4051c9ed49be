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

/** The stage that first needs each idea shows it beside the task. */
export const IDEAS_OF_STAGE: Record<string, Idea[]> = {
  nand: ["tied"],
  and: ["parts"],
  or: ["undriven", "short"],
  xor: ["crossing"],
  neg8: ["buses"],
  "sr-latch": ["feedback"],
  "d-latch": ["delay"],
  dff: ["clock"],
};
