import { signal } from "@preact/signals";
import type { JSX } from "preact";

interface Toast {
  message: string;
  action?: { label: string; run(): void };
}

const current = signal<Toast | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(message: string, action?: Toast["action"]): void {
  current.value = { message, action };
  clearTimeout(timer);
  timer = setTimeout(() => current.value = undefined, action ? 12_000 : 4_000);
}

export function Toasts(): JSX.Element {
  const { message, action } = current.value ?? {};
  const run = (): void => {
    current.value = undefined;
    action?.run();
  };
  return (
    <div class="toasts" role="status">
      {message && (
        <p class="toast">
          {message}
          {action && <button type="button" onClick={run}>{action.label}</button>}
        </p>
      )}
    </div>
  );
}
