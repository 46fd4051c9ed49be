import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { parseByte } from "../../lib/inspect/number-text.ts";
import { text } from "../kit/text.ts";
import { toast } from "../kit/toast.tsx";

export function ByteField(
  { id, name, value, onValue }: { id?: string; name: string; value: number; onValue(byte: number): void },
): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  const before = useRef(value);
  // Half of a mistyped number, such as the 30 of 300, must not stay in force.
  const leave = (): void => {
    if (typed.value !== undefined && parseByte(typed.value) === undefined) {
      onValue(before.current);
      toast(text.value.play.byteHelp);
    }
    typed.value = undefined;
  };
  const type = (spelt: string): void => {
    const byte = parseByte(typed.value = spelt);
    if (byte !== undefined) onValue(byte);
  };
  const nudge = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    type(String(value + by & 0xff));
  };
  return (
    <label class="byte-field" title={text.value.play.byteHelp}>
      {name}
      <input
        id={id}
        type="text"
        autocomplete="off"
        value={typed.value ?? value}
        aria-invalid={typed.value !== undefined && parseByte(typed.value) === undefined}
        onFocus={({ currentTarget }) => {
          before.current = value;
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={nudge}
        onBlur={leave}
      />
    </label>
  );
}
