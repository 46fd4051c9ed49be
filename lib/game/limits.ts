/** The longest side of a board, by what its stage is. */
export const MAX_SIDE = { singleBit: 64, bus: 256, any: 512 } as const;
export const MAX_DEPTH = 64;
export const MAX_STATES = 65_536;
export const MAX_PARTS = 5_000;
export const MAX_FILE_BYTES = 100_000_000;
export const PACK_LIMITS = { stages: 100, tableBits: 16, pinBits: 30, rows: 65_536, steps: 2_000 } as const;

/** A board's inputs are packed into one word, and so are its outputs. */
export const MAX_PACKED_BITS = 32;
