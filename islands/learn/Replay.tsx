import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { TUTORIAL_TEXT } from "../../lib/i18n/generated/tutorial.ts";
import { tableOf } from "../kit/text.ts";

export function Replay({ onReplay }: { onReplay(): void }): JSX.Element {
  return (
    <div class="help">
      <div class="actions">
        <button type="button" onClick={onReplay}>
          <GraduationCap size={16} aria-hidden /> {tableOf(TUTORIAL_TEXT).tutorial.replay}
        </button>
      </div>
    </div>
  );
}
