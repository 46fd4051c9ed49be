import { useSignal } from "@preact/signals";
import { ChevronDown, ChevronsUp, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Panel, PANELS } from "../../lib/app/session/screen.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { IconButton } from "../kit/controls.tsx";
import { text } from "../kit/text.ts";
import { History } from "./Toolbar.tsx";

interface SheetProps {
  session: Session;
  panels: Record<Panel, ComponentChildren>;
}

/** A small screen's panels, one at a time, in the place of the tools. It can be raised over most of the board, to read. */
export function Sheet({ session, panels }: SheetProps): JSX.Element {
  const t = text.value.play, { panel } = session.screen, open = panel.value;
  const box = useRef<HTMLDivElement>(null), isRaised = useSignal(false);
  useLayoutEffect(() => {
    box.current!.scrollTo(0, 0);
    isRaised.value = false;
  }, [open]);
  // A bus's value is typed among the tests.
  useEffect(() => session.inspection.busPressed.listen(() => panel.value = "tests"), []);
  return (
    <>
      <div class="tabs">
        {PANELS.map((name) => (
          <button
            key={name}
            name={name}
            type="button"
            aria-pressed={open === name}
            onClick={() => panel.value = open === name ? undefined : name}
          >
            {name === "tests" && !session.tested ? text.value.editing.pins : t[name]}
          </button>
        ))}
        {open
          ? (
            <div class="sheet-keys">
              <IconButton
                icon={isRaised.value ? ChevronDown : ChevronsUp}
                name="raise"
                label={isRaised.value ? t.sheet.lower : t.sheet.raise}
                onClick={() => isRaised.value = !isRaised.value}
              />
              <IconButton icon={X} label={t.sheet.close} onClick={() => panel.value = undefined} />
            </div>
          )
          : <History session={session} />}
      </div>
      <div ref={box} class="brief" tabIndex={0} data-panel={open} data-raised={isRaised.value || undefined}>
        {PANELS.map((name) => <div key={name} class="panel" hidden={open !== name}>{panels[name]}</div>)}
      </div>
    </>
  );
}
