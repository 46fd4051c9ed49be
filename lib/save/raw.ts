// Entries of storage as a file, just as they are. It is what can still be written when the game's own scripts won't load.
import * as z from "zod/mini";
import { FileError, misfit } from "../format/json.ts";
import type { Dump } from "./store.ts";

export const RAW_FORMAT = "relay-cpu-storage";

const schema = z.object({ version: z.literal(1), entries: z.array(z.tuple([z.string(), z.string()])) });

export function dumpOf(json: unknown): Dump {
  const { version, entries } = Object(json);
  if (version > 1) throw new FileError({ code: "newer-version", version });
  const problem = misfit(schema, json, "");
  if (problem) throw new FileError(problem);
  return entries;
}
