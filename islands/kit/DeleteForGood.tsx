import type { JSX } from "preact";
import { KEEPING_TEXT } from "../../lib/i18n/generated/keeping.ts";
import { app } from "./app.ts";
import { Confirm } from "./Confirm.tsx";
import { tableOf } from "./text.ts";
import { unkept } from "./unkept.ts";

export function DeleteForGood(): JSX.Element | null {
  const t = tableOf(KEEPING_TEXT).unkept, asked = unkept.value;
  if (!asked) return null;
  const close = (): void => unkept.value = undefined;
  const confirm = (): void => {
    app.bin.deleteForGood(asked.thing);
    asked.deleted?.();
    close();
  };
  return (
    <Confirm title={t.title} action={t.action} onConfirm={confirm} onClose={close}>
      <p>{t.about}</p>
    </Confirm>
  );
}
