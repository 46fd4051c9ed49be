import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Incoming } from "../../lib/app/importing.ts";
import { incomingFiles, onIncoming } from "../../lib/browser/incoming.ts";

interface FileButtonProps {
  /** Whether it also takes whatever is dropped or pasted on the page. */
  takesDrops?: boolean;
  onFiles(files: Incoming[]): void;
  children: ComponentChildren;
}

export function FileButton({ takesDrops, onFiles, children }: FileButtonProps): JSX.Element {
  useEffect(() => takesDrops ? onIncoming(onFiles) : undefined, [onFiles]);
  const choose = (field: HTMLInputElement): void => {
    if (field.files?.length) onFiles(incomingFiles(field.files));
    field.value = "";
  };
  return (
    <label class="button">
      {children}
      <input class="unseen" type="file" multiple onChange={({ currentTarget }) => choose(currentTarget)} />
    </label>
  );
}
