export const MEDALS = ["cleared", "par", "halfway", "record", "beyond"] as const;
export type Medal = typeof MEDALS[number];

export interface Figures {
  /** A stage of a pack has no record, and has a par only if it comes with a board. */
  par?: number;
  record?: number;
}

/** The largest area that earns each mark, or NaN where the stage has no such mark. */
export function thresholds({ par = NaN, record = NaN }: Figures): Record<Medal, number> {
  return { cleared: Infinity, par, halfway: Math.floor((par + record) / 2), record, beyond: record - 1 };
}

/** The marks that a best area earns, the lowest first. */
export function medalsFor(figures: Figures, area: number | undefined): Medal[] {
  return MEDALS.filter((medal) => area !== undefined && area <= thresholds(figures)[medal]);
}
