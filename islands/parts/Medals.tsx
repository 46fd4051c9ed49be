import { Check, Crown, Flag, type LucideIcon, Star, StarHalf } from "lucide-preact";
import type { JSX } from "preact";
import { type Figures, type Medal, MEDALS, medalsFor, thresholds } from "../../lib/game/medals.ts";
import { text } from "../kit/text.ts";

const ICONS: Record<Medal, LucideIcon> = {
  cleared: Check,
  par: Flag,
  halfway: StarHalf,
  record: Star,
  beyond: Crown,
};

/** The marks that an area earns, lit, beside those still to win. Beating a record may be impossible, so it isn't asked for. */
export function Medals(
  { stage, area, labelled }: { stage: Figures; area?: number; labelled?: boolean },
): JSX.Element {
  const t = text.value.shell, won = medalsFor(stage, area), limits = thresholds(stage);
  const label = won.length ? t.medals[won.at(-1)!] : t.noMedal;
  return (
    <span class="medals" role="img" aria-label={label} data-medal={won.at(-1)}>
      {MEDALS.filter((medal) => won.includes(medal) || (medal !== "beyond" && limits[medal] > 0)).map(
        (medal) => {
          const Icon = ICONS[medal],
            title = t.medals[medal] + (medal === "cleared" ? "" : ` ≤ ${limits[medal]}`);
          return (
            <span key={medal} class={won.includes(medal) ? "medal won" : "medal"} title={title}>
              <Icon size={12} strokeWidth={2.5} />
            </span>
          );
        },
      )}
      {labelled && label}
    </span>
  );
}
