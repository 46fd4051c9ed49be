import { useComputed } from "@preact/signals";
import { Ellipsis, Files } from "lucide-preact";
import type { JSX } from "preact";
import { isOffered, type Offered } from "../../lib/app/offered.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { type Command, HISTORY, TOOLS } from "./commands.ts";
import { SizeFields } from "./SizeFields.tsx";

export function Tools({ session, offered }: { session: Session; offered: Offered }): JSX.Element {
  return (
    <div class="tools" role="group" aria-label={text.value.play.tools}>
      {TOOLS.filter(({ name }) => isOffered(offered, name)).map((command) => (
        <CommandButton key={command.name} session={session} command={command} labelled />
      ))}
    </div>
  );
}

export function History({ session }: { session: Session }): JSX.Element {
  return (
    <div class="history">
      {HISTORY.map((command) => <CommandButton key={command.name} session={session} command={command} />)}
    </div>
  );
}

export function BoardSettings({ session }: { session: Session }): JSX.Element {
  const t = text.value, { dialog } = session.screen;
  return (
    <div class="board-settings">
      <SizeFields session={session} />
      <IconButton icon={Files} label={t.drafts.title} labelled onClick={() => dialog.value = "drafts"} />
      <IconButton
        icon={Ellipsis}
        label={t.editing.more}
        labelled
        disabled={session.inspection.isInside}
        onClick={() => dialog.value = "more"}
      />
    </div>
  );
}

export function CommandButton(
  { session, command, labelled }: { session: Session; command: Command; labelled?: boolean },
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
