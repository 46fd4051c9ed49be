import { useComputed } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { dueNotes } from "../../lib/app/session/first-notes.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { descriptorOf } from "../../lib/editor/tools/tool.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { QuickInputs } from "../inspect/Inputs.tsx";
import { ProbeCard } from "../inspect/Probe.tsx";
import { app } from "../kit/app.ts";
import { IconButton } from "../kit/controls.tsx";
import { lazy } from "../kit/lazy.tsx";
import { isNarrow } from "../kit/narrow.ts";
import { text } from "../kit/text.ts";
import { commandsIn, contextOf, isTipUrgent, suggestsRepeat, tipOf, warningOf } from "./context.ts";
import { CommandButton } from "./Toolbar.tsx";

const Coach = lazy(async () => (await import("../learn/Coach.tsx")).Coach);
const FirstNote = lazy(async () => (await import("../learn/FirstNote.tsx")).FirstNote);
const SelectedPart = lazy(async () => (await import("./SelectedPart.tsx")).SelectedPart);
const WireNamer = lazy(async () => (await import("./WireNamer.tsx")).WireNamer);
const SlowMotion = lazy(async () => (await import("../inspect/SlowMotion.tsx")).SlowMotion);

/**
 * Under the board: one thing said, and the keys for what is chosen. Its size never depends on what it holds, so nothing
 * here moves or hides the board. Of the things that could be said, the style sheet shows the first.
 */
export function Console(
  { session, diagram }: { session: Session; diagram?: ComponentChildren },
): JSX.Element {
  const { inspection, screen } = session, isCoaching = app.tutorial.isRunning.value;
  const isProbeHeld = useComputed(() => inspection.held.value !== undefined).value;
  const hasPart = useComputed(() => session.selectedPart !== undefined).value;
  const hasNote = useComputed(() => dueNotes(session).length > 0).value;
  return (
    <div class="console">
      <div class="words">
        <Tip session={session} />
        {(isProbeHeld || !(isCoaching || diagram)) && (
          <ProbeCard
            inspection={inspection}
            onPin={() => screen.panel.value = "tests"}
          >
            <WireNamer session={session} />
          </ProbeCard>
        )}
        {diagram}
        {isCoaching && (
          <aside class="coach" aria-label={text.value.play.tutorial}>
            <Coach session={session} />
          </aside>
        )}
        {hasPart && <SelectedPart session={session} />}
        {hasNote && !isCoaching && <FirstNote session={session} />}
      </div>
      <Keys session={session} />
    </div>
  );
}

/** How the tool works, or why an edit was refused. */
function Tip({ session }: { session: Session }): JSX.Element {
  const warning = useComputed(() => session.inspection.isInside ? undefined : warningOf(session)).value;
  const tip = useComputed(() => tipOf(session)).value,
    isUrgent = useComputed(() => isTipUrgent(session)).value;
  if (warning) return <p class="tool-tip urgent refused" role="status">{warning}</p>;
  return <p class={isUrgent ? "tool-tip urgent" : "tool-tip"} role="status">{tip}</p>;
}

function Keys({ session }: { session: Session }): JSX.Element {
  const { inspection, screen } = session;
  const context = useComputed(() => contextOf(session)).value;
  const commands = commandsIn(context, useComputed(() => suggestsRepeat(session)).value);
  const isSlow = useComputed(() => inspection.round.value !== undefined).value && context !== "offer";
  // A small screen has room for one row of keys.
  const showsCommands = commands.length > 0 && !(isSlow && isNarrow());
  return (
    <div class="keys">
      {isSlow && <SlowMotion inspection={inspection} />}
      {showsCommands && (
        <div class="context">
          {context === "hand" && <Held session={session} />}
          {commands.map((command) => (
            <CommandButton key={command.name} session={session} command={command} labelled />
          ))}
          <IconButton
            icon={Ellipsis}
            name="rest"
            label={text.value.editing.rest}
            labelled
            onClick={() => screen.dialog.value = "more"}
          />
        </div>
      )}
      {isNarrow() && !isSlow && !showsCommands && <QuickInputs inspection={inspection} />}
    </div>
  );
}

/** A finger casts no preview on the board, so this is where it sees which way round things are. */
function Held({ session }: { session: Session }): JSX.Element | null {
  const fragment = useComputed(() => descriptorOf(session.state.value.tool).held);
  const circuit = useComputed(() => fragment.value && app.parts.expander.value.board(fragment.value)).value;
  return circuit
    ? (
      <span class="picture">
        <Thumbnail circuit={circuit} bare />
      </span>
    )
    : null;
}
