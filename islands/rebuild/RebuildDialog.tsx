import type { JSX } from "preact";
import { acceptRebuild, startRebuild, undoRebuild } from "../../lib/app/rebuild/rebuilding.ts";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { REBUILDING_TEXT } from "../../lib/i18n/generated/rebuilding.ts";
import { Dialog } from "../kit/controls.tsx";
import { describeUnstored, nameOfThing } from "../kit/names.ts";
import { tableOf, text } from "../kit/text.ts";
import { toast } from "../kit/toast.tsx";
import { headlineOf, Receipt, useRun, Working } from "./Run.tsx";
import { upgrades } from "./upgrades.ts";

export async function undoLatestRebuild(): Promise<void> {
  const t = tableOf(REBUILDING_TEXT).rebuilding, discarded = await undoRebuild(upgrades);
  if (discarded.outcome === "binned") toast(text.value.library.binned(nameOfThing(discarded.item)));
  else toast(discarded.outcome === "unkept" ? tableOf(KEEPING_TEXT).unkept.title : t.undoBlocked);
}

export function RebuildDialog({ onClose }: { onClose(): void }): JSX.Element {
  const t = tableOf(REBUILDING_TEXT).rebuilding,
    run = useRun(() => startRebuild(upgrades)),
    receipt = run.receipt.value;
  const made = receipt?.filter(({ rebuilt }) => rebuilt).length ?? 0;
  const accept = (): void => {
    const refusal = acceptRebuild(upgrades, run);
    if (refusal) return toast(refusal === "part-gone" ? t.changedMeanwhile : describeUnstored(refusal));
    onClose();
    if (made) toast(t.accepted(made), { label: text.value.commands.undo, run: undoLatestRebuild });
  };
  return (
    <Dialog
      title={receipt ? headlineOf(run, receipt) : t.working}
      class="rebuild"
      onClose={receipt && !made ? accept : onClose}
    >
      {receipt ? <Receipt run={run} receipt={receipt} /> : <Working run={run} onCancel={onClose} />}
      {made > 0 && <p class="promise">{t.promise}</p>}
      {receipt && (
        <div class="actions">
          {made > 0 && <button type="button" onClick={onClose}>{t.decline}</button>}
          <button type="button" class="primary" onClick={accept}>
            {made ? t.accept(made) : text.value.shell.close}
          </button>
        </div>
      )}
    </Dialog>
  );
}
