export const MEDALS = ["cleared", "par", "halfway", "record", "beyond"] as const;
export type Medal = typeof MEDALS[number];

export interface Figures {
  par: number;
  record: number;
}

/** The largest area that earns each mark. */
export function thresholds({ par, record }: Figures): Record<Medal, number> {
  return { cleared: Infinity, par, halfway: Math.floor((par + record) / 2), record, beyond: record - 1 };
}

/** The marks that a best area earns, the lowest first. */
export function medalsFor(figures: Figures, area: number | undefined): Medal[] {
  return MEDALS.filter((medal) => area !== undefined && area <= thresholds(figures)[medal]);
}
