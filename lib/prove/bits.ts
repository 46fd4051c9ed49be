export const hasBit = (packed: number, bit: number): boolean => (packed >> bit & 1) === 1;

/** The first value is the lowest bit. */
export const packBits = (values: boolean[]): number =>
  values.reduce((packed, value, bit) => value ? packed | 1 << bit : packed, 0);
