import type { ComponentChildren, JSX } from "preact";
import { Dialog } from "./controls.tsx";
import { text } from "./text.ts";

interface ConfirmProps {
  title: string;
  /** The label of the button that destroys something. */
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="actions">
        <button type="button" onClick={onClose}>{text.value.shell.cancel}</button>
        <button type="button" class="danger" onClick={onConfirm}>{action}</button>
      </div>
    </Dialog>
  );
}
