export interface Bin {
  from: number;
  /** The first area that is not in it. */
  to: number;
  count: number;
}

const MIN_BINS = 10, MAX_BINS = 16;

/** Bins of whole areas that span the entries and the marks. */
export function histogram(areas: number[], marks: number[]): Bin[] {
  const least = Math.min(...areas, ...marks), span = Math.max(...areas, ...marks) - least + 1;
  const size = Math.ceil(span / MAX_BINS);
  return Array.from({ length: Math.max(MIN_BINS, Math.ceil(span / size)) }, (_, i) => {
    const from = least + i * size, to = from + size;
    return { from, to, count: areas.filter((area) => area >= from && area < to).length };
  });
}
