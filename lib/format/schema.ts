// The version-1 file. These schemas only check: callers keep the parsed JSON itself, so that fields we
// don't know survive. Whether a board makes sense is for the verifier to say, so numbers have no ranges.
import * as v from "valibot";
import { finite, int, notArray } from "./checks.ts";

const flag = v.optional(v.boolean());
/** It used to be an unknown field, so one that isn't text is ignored rather than refused. */
const label = v.fallback(v.optional(v.string()), undefined);
const origin = v.picklist(["own", "borrowed", "shared"]);

const pin = v.looseObject({
  name: v.string(),
  dir: v.picklist(["in", "out"]),
  side: v.picklist(["n", "e", "s", "w"]),
  index: int,
  width: v.optional(v.picklist([1, 8])),
});

const cell = v.variant("kind", [
  v.looseObject({
    kind: v.literal("wire"),
    n: v.boolean(),
    e: v.boolean(),
    s: v.boolean(),
    w: v.boolean(),
    bus: flag,
    label,
  }),
  v.looseObject({ kind: v.literal("cross"), busNS: flag, busEW: flag }),
]);

const placement = v.looseObject({
  componentId: v.string(),
  x: int,
  y: int,
  rotation: v.picklist([0, 1, 2, 3]),
  mirror: v.boolean(),
  label,
});

const recordOf = <Value extends v.GenericSchema>(value: Value) => notArray(v.record(v.string(), value));

const cellsSchema = recordOf(cell);

/** Valibot passes over three keys of a record unchecked. One is turned away, and the others are checked here. */
function hidesNothing(value: unknown): boolean {
  const cells = Object(value);
  return !Object.hasOwn(cells, "__proto__") &&
    ["constructor", "prototype"].every((key) => !Object.hasOwn(cells, key) || v.is(cell, cells[key]));
}

export const designSchema = v.looseObject({
  width: int,
  height: int,
  cells: v.pipe(v.custom<v.InferInput<typeof cellsSchema>>(hidesNothing), cellsSchema),
  placements: v.array(placement),
  pins: v.array(pin),
});

export const partDetailsSchema = v.looseObject({
  id: v.string(),
  name: v.string(),
  stageId: v.string(),
  width: int,
  height: int,
  pins: v.array(pin),
  createdAt: v.string(),
  origin: v.optional(origin),
  rebuiltFrom: v.optional(v.string()),
});

export const partSchema = v.looseObject({ ...partDetailsSchema.entries, design: designSchema });

export const draftDetails = {
  name: v.optional(v.string()),
  copiedFrom: v.optional(v.looseObject({ origin, area: finite })),
};

export const draftDetailsSchema = notArray(v.looseObject(draftDetails));

export const otherDraftSchema = v.looseObject({ ...draftDetails, stageId: v.string(), design: designSchema });

export const programSchema = v.looseObject({ id: v.string(), name: v.string(), source: v.string() });

/** The outside of a file. What is inside is checked piece by piece, so that one bad part spoils no other. */
export const envelopeSchema = v.looseObject({
  version: v.literal(1),
  components: v.array(v.unknown()),
  drafts: v.optional(recordOf(v.unknown())),
  draftDetails: v.optional(recordOf(v.unknown())),
  otherDrafts: v.optional(v.array(v.unknown())),
  programs: v.optional(v.array(v.unknown())),
  packs: v.optional(v.array(v.unknown())),
});
