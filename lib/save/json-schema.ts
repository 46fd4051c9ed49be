import * as z from "zod/mini";
import { packSchema } from "../packs/pack.ts";
import {
  designSchema,
  draftDetailsSchema,
  envelopeSchema,
  otherDraftSchema,
  partSchema,
  programSchema,
} from "../format/schema.ts";

/** The whole file as a JSON Schema, from the same checks that read it piece by piece. */
export function fileJsonSchema(): object {
  const metadata = z.registry<{ id: string }>().add(designSchema, { id: "design" }).add(partSchema, {
    id: "part",
  }).add(packSchema, { id: "pack" });
  const file = z.extend(envelopeSchema, {
    components: z.array(partSchema),
    drafts: z.optional(z.record(z.string(), designSchema)),
    best: z.optional(z.record(z.string(), z.number())),
    draftDetails: z.optional(z.record(z.string(), draftDetailsSchema)),
    programs: z.optional(z.array(programSchema)),
    packs: z.optional(z.array(packSchema)),
    otherDrafts: z.optional(z.array(otherDraftSchema)),
  });
  return { title: "Relay to CPU save, version 1", ...z.toJSONSchema(file, { metadata }) };
}
