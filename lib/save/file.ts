import type * as z from "zod/mini";
import { MAX_FILE_BYTES, MAX_PARTS } from "../game/limits.ts";
import type { Design } from "../game/model.ts";
import type { Draft, DraftDetails, Save, SavedPart } from "./save.ts";
import { designSchema, draftDetailsSchema, envelopeSchema, otherDraftSchema, partSchema } from "./schema.ts";

/** Why a file, or one thing in it, can't be read. `path` is like `components[3].design.width`. */
export type FileProblem =
  | { code: "not-utf8" | "empty" | "not-a-save" }
  | { code: "not-json"; detail: string }
  | { code: "newer-version"; version: number }
  | { code: "file-too-large" | "too-many-parts"; limit: number }
  | { code: "bad-field"; path: string }
  | { code: "repeated-id"; path: string; id: string };

export class FileError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.code);
  }
}

/** Something in a file that can't be read, and so is not among its parts or drafts. */
export interface Damage {
  problem: FileProblem;
  /** For a part: its place in `components`, and whatever can be told of it. */
  part?: { index: number; id: string; name: string; stageId: string };
}

export interface ParsedSave extends Save {
  damage: Damage[];
}

const KNOWN_FIELDS = new Set(["version", "components", "drafts", "best", "draftDetails", "otherDrafts"]);

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new FileError({ code: "file-too-large", limit: MAX_FILE_BYTES });
}

export function readSave(bytes: Uint8Array): ParsedSave {
  checkFileSize(bytes.length);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FileError({ code: "not-utf8" });
  }
  return parseSave(text);
}

export function parseSave(text: string): ParsedSave {
  const json = parseEnvelope(text);
  const save: ParsedSave = {
    parts: [],
    drafts: [],
    unknown: new Map(Object.entries(json).filter(([field]) => !KNOWN_FIELDS.has(field))),
    damage: [],
  };

  const ids = new Set<string>();
  json.components.forEach((component, index) => {
    const path = `components[${index}]`, part = component as SavedPart;
    const problem = misfit(partSchema, component, path) ??
      (ids.has(part.id) ? { code: "repeated-id", path, id: part.id } as const : undefined);
    if (problem) {
      const told = (field: string): string =>
        typeof Object(part)[field] === "string" ? Object(part)[field] : "";
      save.damage.push({
        problem,
        part: { index, id: told("id"), name: told("name"), stageId: told("stageId") },
      });
    } else {
      ids.add(part.id);
      save.parts.push(part);
    }
  });

  const addDraft = (problem: FileProblem | undefined, draft: Draft): void => {
    if (problem) save.damage.push({ problem });
    else save.drafts.push(draft);
  };
  const details = new Map(Object.entries(json.draftDetails ?? {}));
  for (const [stageId, design] of Object.entries(json.drafts ?? {})) {
    const detail = details.get(stageId) ?? {};
    // A name that can't be read is no reason to lose the board.
    const problem = misfit(draftDetailsSchema, detail, `draftDetails.${stageId}`);
    if (problem) save.damage.push({ problem });
    addDraft(
      misfit(designSchema, design, `drafts.${stageId}`),
      { ...problem ? {} : detail as DraftDetails, stageId, design: design as Design },
    );
  }
  json.otherDrafts?.forEach((draft, i) =>
    addDraft(misfit(otherDraftSchema, draft, `otherDrafts[${i}]`), draft as Draft)
  );
  return save;
}

function parseEnvelope(text: string): z.infer<typeof envelopeSchema> {
  if (!text.trim()) throw new FileError({ code: "empty" });
  let json;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new FileError({ code: "not-json", detail: (error as SyntaxError).message });
  }
  if (typeof json?.version === "number" && json.version > 1) {
    throw new FileError({ code: "newer-version", version: json.version });
  }
  if (json?.components === undefined) throw new FileError({ code: "not-a-save" });
  if (Array.isArray(json.components) && json.components.length > MAX_PARTS) {
    throw new FileError({ code: "too-many-parts", limit: MAX_PARTS });
  }
  const problem = misfit(envelopeSchema, json, "");
  if (problem) throw new FileError(problem);
  return json;
}

function misfit(schema: z.ZodMiniType, value: unknown, path: string): FileProblem | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return undefined;
  const within = issue.path.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key)}`).join("");
  return { code: "bad-field", path: (path + within).replace(/^\./, "") };
}

/** `best` is written for other readers of the format. We never read it back. */
export function makeSave({ parts, drafts, unknown }: Save, best: ReadonlyMap<string, number>): string {
  const open = new Map<string, Draft>();
  for (const draft of drafts) if (!open.has(draft.stageId)) open.set(draft.stageId, draft);
  const otherDrafts = drafts.filter((draft) => open.get(draft.stageId) !== draft);
  const details = [...open.values()]
    .map(({ stageId, design: _, ...detail }) => [stageId, detail] as const)
    .filter(([, detail]) => Object.values(detail).some((value) => value !== undefined));
  return JSON.stringify({
    version: 1,
    components: parts,
    drafts: Object.fromEntries([...open].map(([stageId, draft]) => [stageId, draft.design])),
    best: Object.fromEntries(best),
    ...details.length ? { draftDetails: Object.fromEntries(details) } : {},
    ...otherDrafts.length ? { otherDrafts } : {},
    ...Object.fromEntries(unknown),
  });
}
