import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Expander } from "../../lib/game/circuit.ts";
import { area } from "../../lib/game/model.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { originOf } from "../../lib/save/save.ts";
import { FINAL_STAGE } from "../../stages/index.ts";
import { findReference, referenceId } from "../../stages/references.ts";
import { expander } from "../shell/circuits.ts";
import { partsOfStage } from "../shell/parts.ts";
import { tableOf } from "../shell/settings.ts";
import { verdicts } from "../shell/verdicts.ts";

const OURS = ["record", "par"] as const;

/** `record`, `par`, or `part:` and the id of a part in the library. */
export const chosen = signal<string | undefined>(undefined);
const passing = computed(() =>
  partsOfStage(FINAL_STAGE.id).filter(({ id }) => verdicts.value.get(id)?.verdict === "pass")
);
const choice = computed(() => {
  const keys = [...OURS, ...passing.value.map(({ id }) => `part:${id}`)],
    own = passing.value.find((part) => originOf(part) === "own");
  return keys.find((key) => key === chosen.value) ?? (own ? `part:${own.id}` : OURS[0]);
});
export const cpu = computed(() => {
  const ours = OURS.find((kind) => kind === choice.value);
  const from = ours ? new Expander(findReference) : expander.peek();
  const part = from.parts(ours ? referenceId(ours, FINAL_STAGE.id) : choice.value.slice("part:".length))!;
  return { name: part.name, circuit: from.part(part) };
});

export function CpuChoice(): JSX.Element {
  const t = tableOf(COMPUTER_TEXT).page;
  return (
    <label class="check">
      {t.cpu}
      <select value={choice.value} onChange={({ currentTarget }) => chosen.value = currentTarget.value}>
        {passing.value.map((part) => (
          <option key={part.id} value={`part:${part.id}`}>{part.name} ({area(part)})</option>
        ))}
        {OURS.map((kind) => <option key={kind} value={kind}>{t.ours[kind]} ({FINAL_STAGE[kind]})</option>)}
      </select>
    </label>
  );
}
