import { useComputed } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { type Command, HISTORY, TOOLS } from "./commands.ts";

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
      labelled
      disabled={session.inspection.isInside}
      onClick={() => session.screen.dialog.value = "more"}
    />
  );
}

export function CommandButton(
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
      repeats={command.repeats}
      pressed={isOn.value}
      disabled={!isPossible.value}
      onClick={() => command.run(session)}
    />
  );
}
