export const EXIT_PARTS_FAILED = 1;
/** The command could not do its job, which a script must be able to tell from a failed part. */
export const EXIT_TROUBLE = 2;

/** Trouble that the user can mend. It is printed as its message alone. */
export class CommandError extends Error {}
