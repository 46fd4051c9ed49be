import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Shelf } from "../../lib/app/parts.ts";
import { REBUILDING_TEXT } from "../../lib/i18n/generated/rebuilding.ts";
import { stageName } from "../kit/names.ts";
import { tableOf } from "../kit/text.ts";
import { upgrades } from "../rebuild/upgrades.ts";
import { PartCard } from "./PartCard.tsx";

/** One stage's parts. Those that Rebuild has bettered fold away. */
export function PartShelf({ stageId, parts }: Shelf): JSX.Element {
  const isUnfolded = useSignal(false), earlier = parts.filter((part) => upgrades.isBettered(part));
  const shown = isUnfolded.value ? parts : parts.filter((part) => !upgrades.isBettered(part));
  return (
    <section class="chapter" data-parts={shown.length}>
      <h2>{stageName(stageId)}</h2>
      <ul class="part-cards">{shown.map((part) => <PartCard key={part.id} part={part} />)}</ul>
      {earlier.length > 0 && (
        <button
          type="button"
          class="fold"
          aria-expanded={isUnfolded.value}
          onClick={() => isUnfolded.value = !isUnfolded.value}
        >
          {tableOf(REBUILDING_TEXT).machine.earlier(earlier.length)}
        </button>
      )}
    </section>
  );
}
