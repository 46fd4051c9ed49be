import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { describeFileProblem } from "../lib/i18n/describe.ts";
import { checkFileSize, FileError } from "../lib/format/json.ts";
import { FILES_TEXT } from "../lib/i18n/generated/files.ts";
import { CommandError } from "./exit.ts";

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You don't have permission to read the file.",
};

/** Reads a file with `read`, and turns whatever is wrong with it into a message that names it. */
export async function readFile<T>(path: string, read: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    return await read(await readWithinLimit(path));
  } catch (error) {
    if (error instanceof FileError) {
      throw new CommandError(`${path}: ${describeFileProblem(FILES_TEXT.en, error.problem)}`);
    }
    const { syscall, code = "", message } = error as NodeJS.ErrnoException;
    throw syscall ? new CommandError(`${path}: ${SYSTEM_CAUSES[code] ?? message}`) : error;
  }
}

/** Counts as it reads, because a pipe doesn't state its size. */
async function readWithinLimit(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream(path)) {
    checkFileSize(size += chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
