import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { app } from "../kit/app.ts";
import { lazy } from "../kit/lazy.tsx";
import { Share } from "../parts/Share.tsx";
import { Drafts } from "./Drafts.tsx";
import { PRIMITIVE_IDS } from "../../lib/game/primitives.ts";
import { Dialog } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { COMMANDS, ON_BOARD } from "./commands.ts";

const RebuildDialog = lazy(async () => (await import("../rebuild/RebuildDialog.tsx")).RebuildDialog);
const CompactDialog = lazy(async () => (await import("../rebuild/CompactDialog.tsx")).CompactDialog);
const SwapDialog = lazy(async () => (await import("./SwapDialog.tsx")).SwapDialog);

interface DialogProps {
  session: Session;
  onClose(): void;
}

/** Whichever of the editor's dialogs is open. */
export function Dialogs({ session }: { session: Session }): JSX.Element | null {
  const open = session.screen.dialog.value, onClose = (): void => session.screen.dialog.value = undefined;
  if (open === "more") return <More session={session} onClose={onClose} />;
  if (open === "drafts") return <Drafts session={session} onClose={onClose} />;
  if (open === "share") {
    return (
      <Share
        part={app.parts.fromDraft(session.draft.current.peek())}
        parts={app.save.library.peek().part}
        onClose={onClose}
      />
    );
  }
  if (open === "rebuild") return <RebuildDialog onClose={onClose} />;
  if (open === "compact") return <CompactDialog session={session} onClose={onClose} />;
  if (open === "shortcuts") return <Shortcuts onClose={onClose} />;
  const part = open === "swap" && session.selectedPart;
  return part ? <SwapDialog session={session} instance={part} onClose={onClose} /> : null;
}

function More({ session, onClose }: DialogProps): JSX.Element {
  const t = text.value;
  return (
    <Dialog title={t.editing.more} onClose={onClose}>
      <div class="choices menu">
        {ON_BOARD.map(({ name, icon: Icon, keys, run }) => (
          <button
            key={name}
            type="button"
            onClick={() => {
              onClose();
              run(session);
            }}
          >
            <Icon size={18} aria-hidden /> {t.commands[name]}{" "}
            {keys[0] && <kbd aria-hidden="true">{keys[0]}</kbd>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Shortcuts({ onClose }: { onClose(): void }): JSX.Element {
  const t = text.value;
  const rows = [
    ...t.editing.cursorKeys,
    ...PRIMITIVE_IDS.map((id, i) => [String(i + 1), t.primitives[id].name]),
    ...COMMANDS.flatMap(({ name, keys }) => keys.length ? [[keys[0], t.commands[name]]] : []),
  ];
  return (
    <Dialog title={t.commands.shortcuts} class="roomy" onClose={onClose}>
      <dl class="shortcuts" tabIndex={0}>
        {rows.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p>{t.editing.mouseHelp}</p>
    </Dialog>
  );
}
