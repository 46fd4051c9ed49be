// Entries of storage as a file, just as they are. It is what can still be written when the game's own scripts won't load.
import * as v from "valibot";
import { FileError, misfit } from "../format/json.ts";
import type { Dump } from "./store.ts";

export const RAW_FORMAT = "relay-cpu-storage";

const schema = v.object({ version: v.literal(1), entries: v.array(v.strictTuple([v.string(), v.string()])) });

export function dumpOf(json: unknown): Dump {
  const { version, entries } = Object(json);
  if (version > 1) throw new FileError({ code: "newer-version", version });
  const problem = misfit(schema, json, "");
  if (problem) throw new FileError(problem);
  return entries;
}
