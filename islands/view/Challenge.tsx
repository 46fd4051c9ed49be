import { useSignal } from "@preact/signals";
import { Swords } from "lucide-preact";
import type { JSX } from "preact";
import { MAX_RIVAL_NAME } from "../../lib/app/rivals.ts";
import { area, type Part } from "../../lib/game/model.ts";
import type { Judged } from "../../lib/game/verify/report.ts";
import { RIVALS_TEXT } from "../../lib/i18n/generated/rivals.ts";
import { Dialog } from "../kit/controls.tsx";
import { stageUrl } from "../kit/links.ts";
import { describeUnstored, stageName } from "../kit/names.ts";
import { tableOf, text } from "../kit/text.ts";
import { toast } from "../kit/toast.tsx";
import { rivals } from "../parts/Rival.tsx";

/** The way from a friend's passing board to its stage, with their area as a rival. */
export function Challenge({ part, judged }: { part: Part; judged: Judged }): JSX.Element {
  const t = tableOf(RIVALS_TEXT).rival, isOpen = useSignal(false), name = useSignal("");
  const title = t.takeOn(area(part.design)), present = rivals.of(part.stageId);
  const accept = (event: Event): void => {
    event.preventDefault();
    const refusal = rivals.take(part, judged, name.value);
    if (!refusal) location.href = stageUrl(part.stageId);
    else toast(refusal === "not-passed" ? text.value.verdicts[judged.verdict] : describeUnstored(refusal));
  };
  return (
    <>
      <button type="button" onClick={() => isOpen.value = true}>
        <Swords size={16} aria-hidden /> {title}
      </button>
      {isOpen.value && (
        <Dialog title={title} onClose={() => isOpen.value = false}>
          <form class="challenge" onSubmit={accept}>
            <p>
              {t.about(stageName(part.stageId))}{" "}
              {present && t.replaces(present.name ?? t.unnamed, present.area)}
            </p>
            <label>
              {t.whose}
              <input
                type="text"
                maxLength={MAX_RIVAL_NAME}
                value={name}
                onInput={({ currentTarget }) => name.value = currentTarget.value}
              />
            </label>
            <div class="actions">
              <a class="button" href={stageUrl(part.stageId)}>{t.justPlay}</a>
              <button type="submit" class="primary">{t.accept}</button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
