import { Check, Crown, Flag, type LucideIcon, Star, StarHalf } from "lucide-preact";
import type { JSX } from "preact";
import { type Figures, type Mark, marksFor, marksOf, type Medal, nameOfMark } from "../../lib/game/medals.ts";
import { text } from "../kit/text.ts";

const ICONS: Record<Medal, LucideIcon> = {
  cleared: Check,
  par: Flag,
  step: StarHalf,
  record: Star,
  beyond: Crown,
};

function titleOf(mark: Mark): string {
  return nameOfMark(text.value.shell.medals, mark) + (mark.medal === "cleared" ? "" : ` ≤ ${mark.limit}`);
}

/** The marks that an area earns, lit, beside those still to win. Beating a record may be impossible, so it isn't asked for. */
export function Medals(
  { stage, area, labelled }: { stage: Figures; area?: number; labelled?: boolean },
): JSX.Element {
  const t = text.value.shell, marks = marksOf(stage), won = marksFor(stage, area), top = won.at(-1);
  const label = top ? nameOfMark(t.medals, top) : t.noMedal;
  return (
    <span class="medals" role="img" aria-label={label} data-medal={top?.medal}>
      {marks.map((mark, i) => {
        const { medal, step, steps } = mark, isWon = i < won.length, Icon = ICONS[medal];
        // The last step stands for them all.
        if (step < steps || (medal === "beyond" && !isWon)) return null;
        const title = marks.filter((other) => other.medal === medal).map(titleOf).join("\n");
        if (step && top?.step && !isWon) {
          const style = { "--won": `${top.step / steps}turn` };
          return <span key={medal} class="medal climbing" style={style} title={title}>{top.step}</span>;
        }
        return (
          <span key={medal} class={isWon ? "medal won" : "medal"} title={title}>
            <Icon size={12} strokeWidth={2.5} />
          </span>
        );
      })}
      {labelled && label}
    </span>
  );
}
