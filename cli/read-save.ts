import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { lookupIn, type Part, type PartLookup } from "../lib/game/model.ts";
import { describeFileProblem } from "../lib/i18n/describe.ts";
import { TEXT } from "../lib/i18n/text.ts";
import { type ParsedSave, readSave } from "../lib/save/file.ts";
import { checkFileSize, FileError } from "../lib/save/json.ts";
import { CommandError } from "./exit.ts";

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You don't have permission to read the file.",
};

export const readSaveFile = (path: string): Promise<ParsedSave> => readFile(path, readSave);

/** Finds a part by its id or, failing that, its name. */
export async function readPart(path: string, wanted: string): Promise<{ part: Part; parts: PartLookup }> {
  const save = await readSaveFile(path), parts = lookupIn(save.parts);
  const named = save.parts.filter(({ name }) => name === wanted),
    part = parts(wanted) ?? (named.length === 1 ? named[0] : undefined);
  if (part) return { part, parts };
  const damage = save.damage.find(({ part }) => part?.id === wanted || part?.name === wanted);
  const cause = damage
    ? describeFileProblem(TEXT.en, damage.problem)
    : named.length
    ? `Several parts are named “${wanted}”. Give an id: ${named.map(({ id }) => id).join(", ")}.`
    : `No part has the id or name “${wanted}”. \`relay-cpu verify\` lists them.`;
  throw new CommandError(`${path}: ${cause}`);
}

/** Reads a file with `read`, and turns whatever is wrong with it into a message that names it. */
export async function readFile<T>(path: string, read: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    return await read(await readWithinLimit(path));
  } catch (error) {
    if (error instanceof FileError) {
      throw new CommandError(`${path}: ${describeFileProblem(TEXT.en, error.problem)}`);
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
