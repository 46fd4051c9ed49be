import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { LEGACY_KEY, LEGACY_PICKED_UP } from "./entries.ts";
import { type ParsedSave, parseSave, saveOf } from "./file.ts";
import { FileError, withinStack } from "../format/json.ts";
import { planMerge } from "./merge.ts";
import type { Store } from "./store.ts";

/** The parts and drafts that are whole in a save that is cut short, damaged or from a newer version. */
function salvage(text: string): ParsedSave {
  const root = withinStack(() => parseTree(text));
  const childrenOf = (field: string): Node[] => root && findNodeAtLocation(root, [field])?.children || [];
  const whole = (node: Node | undefined): unknown[] => {
    try {
      return node ? [JSON.parse(text.slice(node.offset, node.offset + node.length))] : [];
    } catch {
      return [];
    }
  };
  const drafts = childrenOf("drafts").flatMap(({ children: [key, value] = [] }) =>
    whole(value).map((design) => [key.value, design])
  );
  return saveOf({
    version: 1,
    components: childrenOf("components").flatMap(whole),
    drafts: Object.fromEntries(drafts),
  });
}

function attempt(read: () => ParsedSave): ParsedSave | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
}

/**
 * Takes in the single-key save of cpu.kbn.one, once, and leaves it as it was. Returns its text if some of it
 * could not be taken in, so that it can be offered to the player.
 */
export function pickUpLegacySave(store: Store): string | undefined {
  const text = store.entries.storage?.getItem(LEGACY_KEY);
  if (!text || store.entries.get(LEGACY_PICKED_UP)) return undefined;
  const intact = attempt(() => parseSave(text)), save = intact ?? attempt(() => salvage(text));
  if (!save || store.add(planMerge(store.refresh(), save).additions)) return text;
  const isWhole = intact?.damage.length === 0;
  store.entries.set(LEGACY_PICKED_UP, isWhole ? "1" : "partly");
  return isWhole ? undefined : text;
}
