// Deleting, as the player sees it: into the bin with an Undo, or for good once they have been told that it won't be kept.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { BinItem, Discard } from "../../lib/app/bin.ts";
import { app } from "./app.ts";
import { Confirm } from "./Confirm.tsx";
import { describeUnstored, nameOfThing } from "./names.ts";
import { text } from "./text.ts";
import { toast } from "./toast.tsx";

interface Afterwards {
  deleted?(): void;
  restored?(): void;
}

const unkept = signal<{ thing: Discard; afterwards: Afterwards } | undefined>(undefined);

export async function restore(item: BinItem): Promise<void> {
  const refusal = await app.bin.restore(item);
  toast(refusal ? describeUnstored(refusal) : text.value.library.restored(nameOfThing(item)));
}

export async function discard(thing: Discard, afterwards: Afterwards = {}): Promise<void> {
  const result = await app.bin.discard(thing), t = text.value;
  if (result.outcome === "unkept") unkept.value = { thing, afterwards };
  else if (result.outcome !== "binned") toast(t.library.notDeleted);
  else {
    afterwards.deleted?.();
    const undo = (): Promise<void> => restore(result.item).then(afterwards.restored);
    toast(t.library.binned(nameOfThing(result.item)), { label: t.commands.undo, run: undo });
  }
}

export function DeleteForGood(): JSX.Element | null {
  const t = text.value.library.unkept, asked = unkept.value;
  if (!asked) return null;
  const close = (): void => unkept.value = undefined;
  const confirm = (): void => {
    app.bin.deleteForGood(asked.thing);
    asked.afterwards.deleted?.();
    close();
  };
  return (
    <Confirm title={t.title} action={t.action} onConfirm={confirm} onClose={close}>
      <p>{t.about}</p>
    </Confirm>
  );
}
