/** The tolls, in steps, on the first free cells in front of a terminal that has no wire yet. */
export const WAY_OUT: readonly number[] = [30, 10, 4, 2];
