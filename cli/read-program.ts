import { assemble } from "../lib/computer/assemble.ts";
import { PROGRAM_SIZE } from "../lib/computer/memory-map.ts";
import { COMPUTER_TEXT } from "../lib/i18n/generated/computer.ts";
import { sentenceFor } from "../lib/i18n/describe.ts";
import { textOf } from "../lib/format/json.ts";
import { CommandError } from "./exit.ts";
import { readFile } from "./read-file.ts";
import { printTrouble } from "./terminal.ts";

export const PROGRAM_HELP = "assembly, or a .bin file of instruction bytes";

export function readProgram(path: string): Promise<Uint8Array> {
  return readFile(path, (contents) => {
    if (/\.bin$/i.test(path)) {
      if (contents.length <= PROGRAM_SIZE) return contents;
      throw new CommandError(
        `${path}: It has ${contents.length} bytes, and a program can have ${PROGRAM_SIZE} at most.`,
      );
    }
    const { bytes, mistakes } = assemble(textOf(contents));
    const lines = mistakes.map((mistake) =>
      `${path}:${mistake.line}:${mistake.column}: ${sentenceFor(COMPUTER_TEXT.en.mistakes, mistake)}`
    );
    if (!lines.length) return bytes;
    lines.slice(0, -1).forEach(printTrouble);
    throw new CommandError(lines.at(-1));
  });
}
