// From a receipt to parts that can be kept.
import { area, type Part, type PartLookup } from "../game/model.ts";
import { partsUsed, relinked } from "../game/nesting.ts";
import type { SavedPart } from "../save/save.ts";
import type { ReceiptLine } from "./rebuild.ts";

/** The part that the player made, of which this is the same circuit rebuilt any number of times. */
export const lineageOf = (part: Pick<SavedPart, "id" | "rebuiltFrom">): string => part.rebuiltFrom ?? part.id;

/** The rebuilt boards, innermost first. Each keeps the origin of the board that it was made from. */
export function partsOfReceipt(
  receipt: readonly ReceiptLine[],
  originals: (id: string) => SavedPart | undefined,
  stamp: (rebuilt: Part) => Pick<Part, "id" | "createdAt">,
): SavedPart[] {
  const ids = new Map<string, string>();
  return receipt.flatMap(({ from, rebuilt }) => {
    if (!rebuilt) return [];
    const old = originals(from)!, stamped = stamp(rebuilt);
    ids.set(rebuilt.id, stamped.id);
    return {
      ...rebuilt,
      ...stamped,
      design: relinked(rebuilt.design, ids),
      rebuiltFrom: lineageOf(old),
      ...old.origin ? { origin: old.origin } : {},
    };
  });
}

/** What the receipt begins with: each better part that was offered, beside the largest that it stands in for. */
export function gainsOfStandIns(
  receipt: readonly ReceiptLine[],
  standIns: readonly string[],
  parts: PartLookup,
): { from: Part; to: Part }[] {
  const placed = receipt.flatMap(({ from }) => partsUsed(parts(from)!.design)).flatMap((id) =>
    parts(id) ?? []
  );
  return standIns.flatMap((id) => {
    const to = parts(id)!,
      larger = placed.filter((old) => old.stageId === to.stageId && area(old) > area(to));
    return larger.length ? { from: larger.reduce((a, b) => area(b) > area(a) ? b : a), to } : [];
  });
}
