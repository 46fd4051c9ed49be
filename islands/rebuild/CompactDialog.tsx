import type { JSX } from "preact";
import { acceptCompact, startCompact } from "../../lib/app/rebuild/rebuilding.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { REBUILDING_TEXT } from "../../lib/i18n/generated/rebuilding.ts";
import { Dialog } from "../kit/controls.tsx";
import { tableOf, text } from "../kit/text.ts";
import { headlineOf, Receipt, useRun, Working } from "./Run.tsx";
import "../styles/rebuild.css";

interface CompactProps {
  session: Session;
  onClose(): void;
}

export function CompactDialog({ session, onClose }: CompactProps): JSX.Element {
  const t = tableOf(REBUILDING_TEXT).rebuilding;
  if (!session.circuit.peek().problems.length) return <Compacting session={session} onClose={onClose} />;
  return (
    <Dialog title={text.value.commands.compact} onClose={onClose}>
      <p>{t.malformed}</p>
    </Dialog>
  );
}

function Compacting({ session, onClose }: CompactProps): JSX.Element {
  const t = tableOf(REBUILDING_TEXT).rebuilding,
    run = useRun(() => startCompact(session)),
    receipt = run.receipt.value;
  const accept = (): void => {
    acceptCompact(session, run);
    onClose();
  };
  return (
    <Dialog title={receipt ? headlineOf(run, receipt) : t.compacting} class="rebuild" onClose={onClose}>
      {receipt ? <Receipt run={run} receipt={receipt} /> : <Working run={run} onCancel={onClose} />}
      {receipt?.[0]?.rebuilt && (
        <>
          <p class="promise">{t.aboutCompact}</p>
          <div class="actions">
            <button type="button" onClick={onClose}>{t.decline}</button>
            <button type="button" class="primary" onClick={accept}>{t.useLayout}</button>
          </div>
        </>
      )}
    </Dialog>
  );
}
