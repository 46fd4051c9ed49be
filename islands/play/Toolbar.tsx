import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../shell/controls.tsx";
import { text } from "../shell/settings.ts";
import { ACTIONS, type Command, HISTORY, TOOLS } from "./commands.ts";
import type { Session } from "./session.ts";

export function Toolbar({ session }: { session: Session }): JSX.Element {
  return (
    <div class="toolbar" role="toolbar" aria-label={text.value.play.tools}>
      {[TOOLS, ACTIONS, HISTORY].map((commands, i) => (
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

function CommandButton(
  { session, command, labelled }: { session: Session; command: Command; labelled: boolean },
): JSX.Element {
  const isOn = useComputed(() => command.isOn?.(session.state.value));
  const isPossible = useComputed(() => command.isPossible?.(session.state.value) ?? true);
  return (
    <IconButton
      icon={command.icon}
      label={text.value.commands[command.name]}
      shortcut={command.keys[0]}
      labelled={labelled}
      pressed={isOn.value}
      disabled={!isPossible.value || session.inspection.interior.value.through.length > 0}
      onClick={() => command.run(session.editor)}
    />
  );
}

/** One line under the board: why an edit was refused, or else how the tool in hand works. */
export function ToolTip({ session }: { session: Session }): JSX.Element {
  const refusal =
    useComputed(() => (session.state.value.proposal?.refusal ?? session.state.value.refusal)?.code).value;
  const tool = useComputed(() => session.state.value.tool.kind).value;
  const t = text.value, isInside = session.inspection.interior.value.through.length > 0;
  return (
    <p class={refusal ? "tool-tip refused" : "tool-tip"} role="status">
      {isInside
        ? t.inspect.lookingInside
        : refusal
        ? t.refusals[refusal](session.stage.maxSide)
        : t.toolTips[tool]}
    </p>
  );
}
