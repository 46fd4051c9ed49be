import { Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { chordOf } from "../../lib/editor/keys.ts";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { HISTORY } from "./commands.ts";

export function SizeFields({ session }: { session: Session }): JSX.Element {
  const design = session.design.value, t = text.value.play;
  const { width, height } = design;
  return (
    <div class="size-fields" inert={session.inspection.isInside}>
      {(["width", "height"] as const).map((length) => {
        const set = (cells: number): void => session.editor.resize({ width, height, [length]: cells });
        const type = (field: HTMLInputElement): void => {
          if (Number.isInteger(field.valueAsNumber)) set(field.valueAsNumber);
          field.value = String(session.design.value[length]);
        };
        // With nothing half typed, there is only the board's history to go through.
        const travel = (event: KeyboardEvent, field: HTMLInputElement): void => {
          const command = HISTORY.find(({ keys }) => keys.includes(chordOf(event)));
          if (!command || field.valueAsNumber !== design[length]) return;
          event.preventDefault();
          command.run(session);
        };
        return (
          <div class="stepper" data-repeats key={length}>
            <span aria-hidden="true">{t[length].label}</span>
            <IconButton icon={Minus} label={t[length].less} onClick={() => set(design[length] - 1)} />
            <input
              type="number"
              aria-label={t[length].label}
              value={design[length]}
              onKeyDown={(event) => travel(event, event.currentTarget)}
              onChange={({ currentTarget }) => type(currentTarget)}
            />
            <IconButton icon={Plus} label={t[length].more} onClick={() => set(design[length] + 1)} />
          </div>
        );
      })}
    </div>
  );
}
