import { useComputed } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { isEmpty } from "../../lib/editor/fragment.ts";
import { IconButton } from "../shell/controls.tsx";
import { text } from "../shell/settings.ts";
import {
  ACCEPT,
  type Command,
  ESCAPE,
  HISTORY,
  ON_LINES,
  ON_PART,
  ON_SELECTION,
  ORIENTING,
  TOOLS,
} from "./commands.ts";
import { selectedPart } from "./edits.ts";
import type { Session } from "./session.ts";

export function Toolbar({ session }: { session: Session }): JSX.Element {
  return (
    <div class="toolbar" role="group" aria-label={text.value.play.tools}>
      {[TOOLS, HISTORY].map((commands, i) => (
        <div class="group" key={i}>
          {commands.map((command) => (
            <CommandButton
              key={command.name}
              session={session}
              command={command}
              labelled={commands === TOOLS}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

export function MoreButton({ session }: { session: Session }): JSX.Element {
  return (
    <IconButton
      icon={Ellipsis}
      label={text.value.editing.more}
      disabled={session.inspection.isInside}
      onClick={() => session.dialog.value = "more"}
    />
  );
}

function CommandButton(
  { session, command, labelled }: { session: Session; command: Command; labelled: boolean },
): JSX.Element {
  const isOn = useComputed(() => command.isOn?.(session));
  const isPossible = useComputed(() =>
    (command.isPossible?.(session) ?? true) && !session.inspection.isInside
  );
  return (
    <IconButton
      icon={command.icon}
      name={command.name}
      label={text.value.commands[command.name]}
      shortcut={command.keys[0]}
      labelled={labelled}
      pressed={isOn.value}
      disabled={!isPossible.value}
      onClick={() => command.run(session)}
    />
  );
}

const CONTEXTS = {
  none: [],
  offer: [ACCEPT, ESCAPE],
  lines: ON_LINES,
  hand: [...ORIENTING, ON_SELECTION[0], ESCAPE],
  selection: [...ORIENTING, ...ON_SELECTION],
  part: [...ORIENTING, ...ON_PART, ...ON_SELECTION],
} satisfies Record<string, Command[]>;

/** Under the board: how the tool works or why an edit was refused, and what can be done with what is chosen. */
export function ContextBar({ session }: { session: Session }): JSX.Element {
  const { state, inspection } = session, t = text.value;
  const context = useComputed((): keyof typeof CONTEXTS => {
    const { isOffered, tool, selection } = state.value;
    if (inspection.isInside) return "none";
    if (isOffered || tool.kind === "lines" || tool.kind === "place") {
      return isOffered ? "offer" : tool.kind === "lines" ? "lines" : "hand";
    }
    return isEmpty(selection) ? "none" : selectedPart(session) ? "part" : "selection";
  }).value;
  const refusal = useComputed(() => (state.value.proposal?.refusal ?? state.value.refusal)?.code).value;
  const isLoose = useComputed(() => !!state.value.proposal?.loose?.length).value;
  const tool = useComputed(() => state.value.tool.kind).value;
  const tip = inspection.isInside
    ? t.inspect.lookingInside
    : refusal
    ? t.refusals[refusal](session.stage.maxSide)
    : isLoose
    ? t.editing.loose
    : context === "offer"
    ? t.editing.offered
    : t.toolTips[tool];
  return (
    <div class="context-bar">
      <p class={refusal || isLoose ? "tool-tip refused" : "tool-tip"} role="status">{tip}</p>
      <div class="context">
        {CONTEXTS[context].map((command) => (
          <CommandButton key={command.name} session={session} command={command} labelled />
        ))}
      </div>
    </div>
  );
}
