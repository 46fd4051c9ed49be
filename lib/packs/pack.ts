// Stages as data. docs/packs.md describes the format.
import * as z from "zod/mini";
import { MAX_SIDE, PACK_LIMITS } from "../game/limits.ts";
import type { Design, Part } from "../game/model.ts";
import type { PinSpec } from "../game/pins.ts";
import { digest } from "../format/identity.ts";
import { designSchema, partSchema } from "../format/schema.ts";

export const PACK_FORMAT = "relay-cpu-pack";

/** One text for every language, or one for each. */
export type PackText = string | { en: string; ja: string };

export interface PackStage {
  name: string;
  task: PackText;
  inputs: PinSpec[];
  outputs: PinSpec[];
  maxSide: number;
  /** Each row is input bits, `>`, and output bits. */
  behaviour: { table: string[] } | { sequences: string[][] };
  /** Shows that the stage can be solved, and sets its par. */
  board?: Design;
}

export interface Pack {
  format: typeof PACK_FORMAT;
  version: 1;
  name: PackText;
  stages: PackStage[];
  /** The parts inside the stages' boards. */
  parts?: Part[];
}

const text = z.union([z.string(), z.object({ en: z.string(), ja: z.string() })]);
const named = z.string().check(z.minLength(1));
const pins = z.array(z.object({ name: named, width: z.optional(z.literal([1, 8])) })).check(z.minLength(1));
const rows = z.array(z.string()).check(z.minLength(1), z.maxLength(PACK_LIMITS.rows));

export const packSchema = z.looseObject({
  format: z.literal(PACK_FORMAT),
  version: z.literal(1),
  name: text,
  stages: z.array(z.looseObject({
    name: named,
    task: text,
    inputs: pins,
    outputs: pins,
    maxSide: z.int().check(z.minimum(1), z.maximum(MAX_SIDE.any)),
    behaviour: z.union([
      z.strictObject({ table: rows }),
      z.strictObject({ sequences: z.array(rows).check(z.minLength(1)) }),
    ]),
    board: z.optional(designSchema),
  })).check(z.minLength(1), z.maxLength(PACK_LIMITS.stages)),
  parts: z.optional(z.array(partSchema)),
});

/** A pack holds English and Japanese. Any other language gets the English. */
export function textIn(language: string, text: PackText): string {
  if (typeof text === "string") return text;
  return language === "ja" ? text.ja : text.en;
}

export const isPackStageId = (id: string): boolean => id.startsWith("pack:");

/** It covers all of the puzzle but the board, so an edited stage is another stage. Saves hold these ids, so this is fixed. */
export function stageIdOf({ name, task, inputs, outputs, maxSide, behaviour }: PackStage): string {
  const pinList = (specs: PinSpec[]): unknown => specs.map(({ name, width = 1 }) => [name, width]);
  const bits = (rows: string[]): string[] => rows.map((row) => row.replace(/[\s_]/g, ""));
  // Some editors save an accent or a dakuten as a character of its own.
  const words = [name, textIn("en", task), textIn("ja", task)].map((text) => text.normalize());
  const tests = "table" in behaviour ? bits(behaviour.table) : behaviour.sequences.map(bits);
  return `pack:${digest([...words, pinList(inputs), pinList(outputs), maxSide, tests])}`;
}

export function packIdOf({ name, stages }: Pack): string {
  return digest([
    textIn("en", name),
    stages.map((stage) => [stageIdOf(stage), stage.board?.width, stage.board?.height]),
  ]);
}
