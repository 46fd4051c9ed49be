import type { Design } from "../game/model.ts";
import { wire } from "../game/wiring.ts";
import { parseClipping } from "../save/file.ts";
import { planMerge } from "../save/merge.ts";
import type { App } from "./app.ts";
import { isUsableHere } from "./importing.ts";
import type { Unstored } from "./live-save.ts";

/** What was copied, with the parts in it added to the library. Undefined if it is nothing that can be placed. */
export function takeClipping(app: App, clipped: string): Design | Unstored | undefined {
  const save = parseClipping(clipped);
  if (!save) return undefined;
  const { drafts, additions } = planMerge(app.save.store.refresh(), save), { design } = drafts[0].draft;
  const refusal = app.save.add({ ...additions, drafts: [] });
  if (!isUsableHere(refusal)) return refusal;
  const { problems } = wire(design, app.save.library.peek().part);
  return problems.every(({ code }) => code === "bus-meets-single") ? { ...design, pins: [] } : undefined;
}
