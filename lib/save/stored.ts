// A part, draft, program or pack as one entry of storage. docs/formats.md describes the layout, which must open for ever.
import { base64 } from "@scure/base";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as z from "zod/mini";
import type { Design } from "../game/model.ts";
import { partsUsed } from "../game/nesting.ts";
import { FlawedStage, stageOfPack } from "../packs/behaviour.ts";
import { type Pack, packSchema, stageIdOf } from "../packs/pack.ts";
import { type Fingerprint, fingerprint } from "../format/identity.ts";
import type { Draft, Program, SavedPart } from "./save.ts";
import { designSchema, draftDetailsSchema, partDetailsSchema, programSchema } from "../format/schema.ts";

const entry = { format: z.literal(1), uses: z.array(z.string()), design: z.string() };
const partEntry = z.object({ ...entry, details: partDetailsSchema, shape: z.string() });
const draftEntry = z.object({
  ...entry,
  details: z.extend(draftDetailsSchema, { stageId: z.string() }),
  openedAt: z.number(),
});

export type PartDetails = Omit<SavedPart, "design">;

/** The details can be read at once. The board is unpacked only when it is asked for. */
interface Stored<Whole extends { design: Design }> {
  raw: string;
  details: Omit<Whole, "design">;
  uses: string[];
  /** The board as it is packed. */
  design: string;
  /** Undefined if the board turns out to be damaged. */
  whole(): Whole | undefined;
}

export type StoredPart = Stored<SavedPart> & Fingerprint;

export interface StoredDraft extends Stored<Draft> {
  /** Of a stage's drafts, the one with the latest is open. */
  openedAt: number;
}

const inflated = (text: string): string => strFromU8(inflateSync(base64.decode(text)));
const deflated = (value: Design | Pack): string =>
  base64.encode(deflateSync(strToU8(JSON.stringify(value)), { level: 3 }));

/**
 * JSON in ASCII alone. WebKit charges two bytes for every character of a string that it holds in 16 bits, as it does
 * one with any kana in it. Encoding and decoding makes it a fresh string of 8.
 */
export function asciiJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return strFromU8(strToU8(JSON.stringify(value).replace(/[\u0080-\uffff]/g, escape)));
}

/** The JSON that `read` gives, if it is there and fits the schema. */
export function readJson<T>(schema: z.ZodMiniType<T>, read: () => string | undefined): T | undefined {
  try {
    const json = JSON.parse(read() ?? "");
    return schema.safeParse(json).success ? json : undefined;
  } catch {
    return undefined;
  }
}

function readEntry<T>(
  schema: z.ZodMiniType<{ details: object; design: string }>,
  raw: string,
  isAsStated: (design: Design, entry: T) => boolean = () => true,
): T | undefined {
  const json = readJson(schema, () => raw);
  if (!json) return undefined;
  let unpacked: { whole: object | undefined } | undefined;
  const unpackWhole = (): object | undefined => {
    const design = readJson(designSchema, () => inflated(json.design));
    return design && isAsStated(design, json as T) ? { ...json.details, design } : undefined;
  };
  return { ...json, raw, whole: () => (unpacked ??= { whole: unpackWhole() }).whole } as T;
}

/** Deflate has no checksum, so a damaged board may still unpack. A part's shape tells. */
export const readPart = (raw: string): StoredPart | undefined =>
  readEntry<StoredPart>(
    partEntry,
    raw,
    (design, { details, shape }) => fingerprint(design, details).shape === shape,
  );
export const readDraft = (raw: string): StoredDraft | undefined => readEntry(draftEntry, raw);

const programEntry = z.object({ format: z.literal(1), program: programSchema });

/** `id` is from the entry's key. It differs from the one inside if the write had to wait and went to a spare key. */
export function readProgram(raw: string, id: string): Program | undefined {
  const entry = readJson(programEntry, () => raw);
  return entry && { ...entry.program, id };
}

export const storeProgram = (program: Program): string => asciiJson({ format: 1, program });

export interface StoredPack {
  raw: string;
  pack: Pack;
  stageIds: string[];
}

const packEntry = z.object({ format: z.literal(1), pack: z.string() });

export function readPack(raw: string): StoredPack | undefined {
  const entry = readJson(packEntry, () => raw),
    pack = entry && readJson(packSchema, () => inflated(entry.pack)) as Pack | undefined;
  try {
    return pack &&
      { raw, pack, stageIds: pack.stages.map((stage) => stageOfPack(stageIdOf(stage), stage).id) };
  } catch (error) {
    if (!(error instanceof FlawedStage)) throw error;
  }
}

export const storePack = (pack: Pack): string => JSON.stringify({ format: 1, pack: deflated(pack) });

export function storePart(part: SavedPart): StoredPart {
  const { design, ...details } = part;
  const entry = { details, ...fingerprint(design, part), design: deflated(design) };
  return { ...entry, raw: asciiJson({ format: 1, ...entry }), whole: () => part };
}

export function storeDraft(draft: Draft, openedAt: number): StoredDraft {
  const { design, ...details } = draft;
  const entry = { details, uses: partsUsed(design), openedAt, design: deflated(design) };
  return { ...entry, raw: asciiJson({ format: 1, ...entry }), whole: () => draft };
}
