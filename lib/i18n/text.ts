// A language's main table is its index.ts. Text that the editor doesn't need at first is in side tables, such as
// computer.ts, which come with the views that show them.
import type * as en from "./en/index.ts";

/** The main table. English sets the shape. */
export type Text = typeof en;

/** Every language at once, for the command line, the build and tests. Pages use load.ts. */
export { TEXT } from "./generated/main.ts";
