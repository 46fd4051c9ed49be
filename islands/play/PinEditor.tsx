import { useSignal } from "@preact/signals";
import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { addPin, removePin, renamePin } from "../../lib/editor/workbench.ts";
import { type BorderPin, pinWidth } from "../../lib/game/model.ts";
import { PINS_TEXT } from "../../lib/i18n/generated/pins.ts";
import { IconButton } from "../kit/controls.tsx";
import { pageUrl } from "../kit/links.ts";
import { tableOf, text } from "../kit/text.ts";

const KINDS = ["in1", "in8", "out1", "out8"] as const;
const MAX_NAME = 12;

/** The workbench's pins, which the player adds and names. */
export function PinEditor({ session: { editor, design } }: { session: Session }): JSX.Element {
  const t = tableOf(PINS_TEXT).pins, title = text.value.editing.pins;
  const name = useSignal(""), kind = useSignal<string>(KINDS[0]);
  const add = (): void => {
    const dir = kind.value.startsWith("in") ? "in" : "out";
    editor.apply(
      addPin(design.value, { name: name.value.trim(), dir, ...kind.value.endsWith("8") ? { width: 8 } : {} }),
      "pins-edited",
    );
    if (!editor.state.refusal) name.value = "";
  };
  const rename = (pin: BorderPin, field: HTMLInputElement): void => {
    editor.apply(renamePin(design.value, pin, field.value.trim()), "pins-edited");
    if (editor.state.refusal) field.value = pin.name;
  };
  // Safari ends the composition before the Enter that ends it arrives, and marks that Enter only by its key code.
  const addOnEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) add();
  };
  return (
    <section class="tests pin-editor" aria-label={title}>
      <h2>{title}</h2>
      {design.value.pins.map((pin, i) => (
        <div key={i}>
          <input
            type="text"
            aria-label={t.name}
            maxLength={MAX_NAME}
            value={pin.name}
            onChange={({ currentTarget }) => rename(pin, currentTarget)}
          />
          <small>{t.kinds[`${pin.dir}${pinWidth(pin)}`]}</small>
          <IconButton
            icon={Trash2}
            label={t.remove(pin.name)}
            onClick={() => editor.apply(removePin(design.value, pin), "pins-edited")}
          />
        </div>
      ))}
      <div>
        <input
          type="text"
          aria-label={t.newName}
          placeholder={t.newName}
          maxLength={MAX_NAME}
          autocapitalize="off"
          value={name.value}
          onInput={({ currentTarget }) => name.value = currentTarget.value}
          onKeyDown={addOnEnter}
        />
        <select
          aria-label={t.kind}
          value={kind.value}
          onChange={({ currentTarget }) => kind.value = currentTarget.value}
        >
          {KINDS.map((kind) => <option key={kind} value={kind}>{t.kinds[kind]}</option>)}
        </select>
        <IconButton icon={Plus} label={t.add} onClick={add} />
      </div>
      <a class="button" href={pageUrl("packs?make")}>{t.makePuzzle}</a>
    </section>
  );
}
