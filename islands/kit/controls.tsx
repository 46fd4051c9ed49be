import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { returnFocus } from "./focus.ts";
import { text } from "./text.ts";
import { Toasts } from "./toast.tsx";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  name?: string;
  /** The key that does the same. */
  shortcut?: string;
  /** Shows the label beside the icon, where there is room. */
  labelled?: boolean;
  /** Whether each of several quick presses counts. */
  repeats?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton(
  { icon: Icon, label, shortcut, labelled, repeats, pressed, ...rest }: IconButtonProps,
): JSX.Element {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={title}
      aria-pressed={pressed}
      data-repeats={repeats}
      {...rest}
    >
      <Icon size={18} aria-hidden />
      {labelled && <span>{label}</span>}
    </button>
  );
}

interface DialogProps {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children, class: className }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!, opener = document.activeElement;
    element.showModal();
    return () => {
      element.close();
      // By then, whatever else goes with the dialog has gone.
      queueMicrotask(() => returnFocus(opener));
    };
  }, []);
  return (
    <dialog ref={dialog} class={className} aria-labelledby={titleId} onCancel={onClose}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={text.value.shell.close} onClick={onClose} />
      </div>
      {children}
      <Toasts isInDialog />
    </dialog>
  );
}

/** Prose in which `backticks` mark pin names. */
export function Prose({ children }: { children: string }): JSX.Element {
  return (
    <p class="prose">{children.split("`").map((piece, i) => i % 2 ? <code key={i}>{piece}</code> : piece)}</p>
  );
}

interface NameFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  onName(name: string): void;
}

/** Hands the name on as it is typed, so that closing the page loses none of it. */
export function NameField({ label, value, placeholder, onName }: NameFieldProps): JSX.Element {
  return (
    <input
      type="text"
      class="name-field"
      aria-label={label}
      placeholder={placeholder}
      defaultValue={value}
      maxLength={80}
      onInput={({ currentTarget }) => currentTarget.value.trim() && onName(currentTarget.value.trim())}
      onBlur={({ currentTarget }) => currentTarget.value = value}
    />
  );
}
