import { GraduationCap } from "lucide-preact";
import type { JSX } from "preact";
import { text } from "../kit/text.ts";

export function Replay({ onReplay }: { onReplay(): void }): JSX.Element {
  return (
    <div class="help">
      <div class="actions">
        <button type="button" onClick={onReplay}>
          <GraduationCap size={16} aria-hidden /> {text.value.tutorial.replay}
        </button>
      </div>
    </div>
  );
}
