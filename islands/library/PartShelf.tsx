import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Shelf } from "../../lib/app/parts.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { REBUILDING_TEXT } from "../../lib/i18n/generated/rebuilding.ts";
import { stageName } from "../kit/names.ts";
import { tableOf } from "../kit/text.ts";
import { upgrades } from "../rebuild/upgrades.ts";
import { PartCard } from "./PartCard.tsx";

/** A shelf shows this many cards at first, and this many more at each press, as a library can hold thousands. */
const AT_FIRST = 20, MORE = 100;

/** One stage's parts. Those that Rebuild has bettered fold away. */
export function PartShelf({ stageId, parts }: Shelf): JSX.Element {
  const isUnfolded = useSignal(false), earlier = parts.filter((part) => upgrades.isBettered(part));
  const limit = useSignal(AT_FIRST);
  const listed = isUnfolded.value ? parts : parts.filter((part) => !upgrades.isBettered(part));
  const shown = listed.slice(0, limit.value), hidden = listed.length - shown.length;
  return (
    <section class="chapter" data-parts={shown.length}>
      <h2>{stageName(stageId)}</h2>
      <ul class="part-cards">{shown.map((part) => <PartCard key={part.id} part={part} />)}</ul>
      {hidden > 0 && (
        <button type="button" class="fold" onClick={() => limit.value += MORE}>
          {tableOf(KEEPING_TEXT).library.showMore(hidden)}
        </button>
      )}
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
