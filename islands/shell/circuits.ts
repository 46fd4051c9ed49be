import { computed } from "@preact/signals";
import { Expander } from "../../lib/game/circuit.ts";
import { library, parts } from "./save.ts";

/** Expands boards over the library's parts, afresh only when those change. */
export const expander = computed(() => {
  const stored = parts.value;
  return new Expander((id) => stored.get(id)?.whole());
});

export const partName = (id: string): string | undefined => library.peek().parts.get(id)?.details.name;
