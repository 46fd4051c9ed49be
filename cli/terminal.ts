/** Characters that move the cursor, start an escape sequence or reorder a line. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Players' text as one harmless line. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const printTrouble = (message: string): void => console.error(`relay-cpu: ${printable(message)}`);

/** JSON.stringify leaves some unsafe characters raw. Escaped, they parse to the same value. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");

/** One overlong cell pushes its own line out, and not every other. */
const MAX_COLUMN_WIDTH = 24;

/** Lines with their columns lined up. The last column is left ragged, so it may hold text of any width. */
export function alignColumns(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, column) =>
    Math.min(MAX_COLUMN_WIDTH, Math.max(...cells.map((row) => row[column].length)))
  );
  return cells.map((row) =>
    row.map((cell, column) => column < row.length - 1 ? cell.padEnd(widths[column]) : cell).join("  ")
  );
}
