import { Split } from "lucide-preact";
import type { JSX } from "preact";
import { isOffered, type Offered } from "../../lib/app/offered.ts";
import { pickUp } from "../../lib/editor/commands.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { LEARNING_TEXT } from "../../lib/i18n/generated/learning.ts";
import { app } from "../kit/app.ts";
import { lazy } from "../kit/lazy.tsx";
import { Share } from "../parts/Share.tsx";
import { Drafts } from "./Drafts.tsx";
import { PRIMITIVE_IDS } from "../../lib/game/primitives.ts";
import { Dialog } from "../kit/controls.tsx";
import { tableOf, text } from "../kit/text.ts";
import { type Command, COMMANDS, ON_BOARD, TOOLS } from "./commands.ts";
import { commandsInContext } from "./context.ts";

const RebuildDialog = lazy(async () => (await import("../rebuild/RebuildDialog.tsx")).RebuildDialog);
const CompactDialog = lazy(async () => (await import("../rebuild/CompactDialog.tsx")).CompactDialog);
const SwapDialog = lazy(async () => (await import("./SwapDialog.tsx")).SwapDialog);

interface DialogProps {
  session: Session;
  offered: Offered;
  onClose(): void;
}

/** Whichever of the editor's dialogs is open. */
export function Dialogs({ session, offered }: Omit<DialogProps, "onClose">): JSX.Element | null {
  const open = session.screen.dialog.value, onClose = (): void => session.screen.dialog.value = undefined;
  if (open === "more") return <More session={session} offered={offered} onClose={onClose} />;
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

function More({ session, offered, onClose }: DialogProps): JSX.Element {
  const t = text.value;
  const commands = new Set([...commandsInContext(session), ...ON_BOARD]);
  const closeAnd = (act: () => void) => (): void => {
    onClose();
    act();
  };
  const button = ({ name, icon: Icon, keys, run, isOn, isPossible }: Command): JSX.Element => (
    <button
      key={name}
      type="button"
      aria-pressed={isOn?.(session)}
      disabled={isPossible?.(session) === false}
      onClick={closeAnd(() => run(session))}
    >
      <Icon size={18} aria-hidden /> {t.commands[name]} {keys[0] && <kbd aria-hidden="true">{keys[0]}</kbd>}
    </button>
  );
  const hiddenTools = TOOLS.filter(({ name }) => !isOffered(offered, name));
  return (
    <Dialog title={t.editing.more} class="more-actions" onClose={onClose}>
      <div class="choices menu">{[...commands].map(button)}</div>
      {hiddenTools.length > 0 && (
        <div class="choices menu" role="group" aria-label={t.play.tools}>
          {hiddenTools.map(button)}
          {!isOffered(offered, "split") && (
            <button
              type="button"
              onClick={closeAnd(() => pickUp(session.editor, "split"))}
            >
              <Split size={18} aria-hidden /> {t.primitives.split.name}
            </button>
          )}
        </div>
      )}
    </Dialog>
  );
}

function Shortcuts({ onClose }: { onClose(): void }): JSX.Element {
  const t = text.value;
  const rows = [
    ...tableOf(LEARNING_TEXT).guide.cursorKeys,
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
      <p>{tableOf(LEARNING_TEXT).guide.mouseHelp}</p>
    </Dialog>
  );
}
