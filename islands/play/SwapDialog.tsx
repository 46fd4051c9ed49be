import { useSignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { swapParts } from "../../lib/editor/swap-commands.ts";
import type { Instance } from "../../lib/game/circuit.ts";
import type { Part } from "../../lib/game/model.ts";
import { app } from "../kit/app.ts";
import { Dialog } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { sheets, SwapWarnings } from "../parts/DataSheet.tsx";
import { PartButton } from "../parts/PartButton.tsx";

/** A part can be chosen only once it has been said how it differs. */
export function SwapDialog(
  { session: { editor }, instance, onClose }: { session: Session; instance: Instance; onClose(): void },
): JSX.Element {
  const t = text.value.editing, part = instance.outline as Part;
  const copies = editor.state.design.placements.filter(({ componentId }) => componentId === part.id);
  const swapsAll = useSignal(true);
  const others = app.parts.ofStage(part.stageId).filter(({ id }) => id !== part.id);
  const choose = (id: string): void => {
    onClose();
    swapParts(editor, swapsAll.value ? copies : [instance.placement], id);
  };
  return (
    <Dialog title={t.swapFor(part.name)} onClose={onClose}>
      {others.length === 0 && <p>{t.nothingToSwap}</p>}
      {others.length > 0 && copies.length > 1 && (
        <label class="check">
          <input type="checkbox" checked={swapsAll.value} onChange={() => swapsAll.value = !swapsAll.value} />
          {" "}
          {t.allCopies(copies.length)}
        </label>
      )}
      <div class="shelf swaps">
        {others.map((other) => (
          <Fragment key={other.id}>
            <PartButton
              part={other}
              disabled={sheets.isPending(part.id) || sheets.isPending(other.id)}
              onClick={() => choose(other.id)}
            />
            <SwapWarnings from={part.id} to={other.id} />
          </Fragment>
        ))}
      </div>
    </Dialog>
  );
}
