import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

interface Toast {
  message: string;
  action?: { label: string; run(): void };
}

const current = signal<Toast | undefined>(undefined);
/** The page and each open dialog can show it. Only the last can be seen and pressed. */
const outlets = signal<readonly symbol[]>([]);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(message: string, action?: Toast["action"]): void {
  current.value = { message, action };
  clearTimeout(timer);
  timer = setTimeout(() => current.value = undefined, action ? 12_000 : 4_000);
}

export function Toasts({ isInDialog }: { isInDialog?: boolean }): JSX.Element {
  const outlet = useMemo(() => Symbol(), []);
  useLayoutEffect(() => {
    outlets.value = isInDialog ? [...outlets.value, outlet] : [outlet, ...outlets.value];
    return () => outlets.value = outlets.value.filter((other) => other !== outlet);
  }, []);
  const { message, action } = outlets.value.at(-1) === outlet && current.value || {};
  const run = (): void => {
    current.value = undefined;
    action?.run();
  };
  return (
    <div class="toasts" aria-live="polite">
      {message && (
        <p class="toast">
          {message}
          {action && <button type="button" onClick={run}>{action.label}</button>}
        </p>
      )}
    </div>
  );
}
