// The version-1 file. These schemas only check: callers keep the parsed JSON itself, so that fields we
// don't know survive. Whether a board makes sense is for the verifier to say, so numbers have no ranges.
import * as z from "zod/mini";

const flag = z.optional(z.boolean());
/** It used to be an unknown field, so one that isn't text is ignored rather than refused. */
const label = z.catch(z.optional(z.string()), undefined);
const origin = z.enum(["own", "borrowed", "shared"]);

const pin = z.looseObject({
  name: z.string(),
  dir: z.enum(["in", "out"]),
  side: z.enum(["n", "e", "s", "w"]),
  index: z.int(),
  width: z.optional(z.literal([1, 8])),
});

const cell = z.discriminatedUnion("kind", [
  z.looseObject({
    kind: z.literal("wire"),
    n: z.boolean(),
    e: z.boolean(),
    s: z.boolean(),
    w: z.boolean(),
    bus: flag,
    label,
  }),
  z.looseObject({ kind: z.literal("cross"), busNS: flag, busEW: flag }),
]);

const placement = z.looseObject({
  componentId: z.string(),
  x: z.int(),
  y: z.int(),
  rotation: z.literal([0, 1, 2, 3]),
  mirror: z.boolean(),
  label,
});

export const designSchema = z.looseObject({
  width: z.int(),
  height: z.int(),
  // zod passes over a `__proto__` key unchecked, so it is turned away here.
  cells: z.pipe(
    z.custom<Record<string, unknown>>((cells) => !Object.hasOwn(Object(cells), "__proto__")),
    z.record(z.string(), cell),
  ),
  placements: z.array(placement),
  pins: z.array(pin),
});

export const partDetailsSchema = z.looseObject({
  id: z.string(),
  name: z.string(),
  stageId: z.string(),
  width: z.int(),
  height: z.int(),
  pins: z.array(pin),
  createdAt: z.string(),
  origin: z.optional(origin),
  rebuiltFrom: z.optional(z.string()),
});

export const partSchema = z.extend(partDetailsSchema, { design: designSchema });

export const draftDetailsSchema = z.looseObject({
  name: z.optional(z.string()),
  copiedFrom: z.optional(z.looseObject({ origin, area: z.number() })),
});

export const otherDraftSchema = z.extend(draftDetailsSchema, { stageId: z.string(), design: designSchema });

export const programSchema = z.looseObject({ id: z.string(), name: z.string(), source: z.string() });

/** The outside of a file. What is inside is checked piece by piece, so that one bad part spoils no other. */
export const envelopeSchema = z.looseObject({
  version: z.literal(1),
  components: z.array(z.unknown()),
  drafts: z.optional(z.record(z.string(), z.unknown())),
  draftDetails: z.optional(z.record(z.string(), z.unknown())),
  otherDrafts: z.optional(z.array(z.unknown())),
  programs: z.optional(z.array(z.unknown())),
  packs: z.optional(z.array(z.unknown())),
});
