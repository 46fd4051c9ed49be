import { useSignal } from "@preact/signals";
import { Tag } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_LABEL } from "../../lib/game/labels.ts";
import { IconButton } from "../kit/controls.tsx";

interface NamerProps {
  label: string;
  name: string | undefined;
  /** Called once, when the typing is over, so that a name is one step of history. A blank name takes the old one off. */
  onName(name: string): void;
}

/** A button that turns into a field for the name of a part or a wire. */
export function Namer(props: NamerProps): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <span class="namer">
      {isOpen.value
        ? <Field {...props} onClose={() => isOpen.value = false} />
        : <IconButton icon={Tag} label={props.label} onClick={() => isOpen.value = true} />}
    </span>
  );
}

function Field({ label, name, onName, onClose }: NamerProps & { onClose(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null), isOver = useRef(false);
  const finish = (how: "keep" | "drop"): void => {
    if (isOver.current) return;
    isOver.current = true;
    if (how === "keep") onName(field.current!.value);
    onClose();
  };
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
    // A press on the board changes the selection before the field loses the focus, so the name goes in first.
    const finishIfElsewhere = ({ target }: Event): void => {
      if (target !== field.current) finish("keep");
    };
    addEventListener("pointerdown", finishIfElsewhere, true);
    return () => removeEventListener("pointerdown", finishIfElsewhere, true);
  }, []);
  const dropOnEscape = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !event.isComposing) finish("drop");
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    finish("keep");
  };
  return (
    <form onSubmit={submit}>
      <input
        ref={field}
        type="text"
        aria-label={label}
        placeholder={label}
        defaultValue={name}
        maxLength={MAX_LABEL}
        autocapitalize="off"
        enterKeyHint="done"
        onKeyDown={dropOnEscape}
        onBlur={() => finish("keep")}
      />
    </form>
  );
}
