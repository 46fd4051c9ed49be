/** The longest side of a board, by what its stage is. */
export const MAX_SIDE = { singleBit: 64, bus: 256, any: 512 } as const;
export const MAX_DEPTH = 64;
export const MAX_STATES = 65_536;
export const MAX_PARTS = 5_000;
export const MAX_FILE_BYTES = 100_000_000;
