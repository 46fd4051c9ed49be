import type { ComponentChildren, JSX } from "preact";

/** A page's title and what it is for, beside its actions. */
export function SheetHead(
  { title, about, children }: { title: string; about?: ComponentChildren; children?: ComponentChildren },
): JSX.Element {
  return (
    <div class="sheet-head">
      <div>
        <h1>{title}</h1>
        {about && <p>{about}</p>}
      </div>
      <div class="actions">{children}</div>
    </div>
  );
}
