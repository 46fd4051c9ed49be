import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { GameStage, StageOrWorkbench } from "../../lib/catalogue/game-stage.ts";
import { app } from "../kit/app.ts";
import { stageUrl } from "../kit/links.ts";
import { text } from "../kit/text.ts";

export function StageHeading({ stage }: { stage: StageOrWorkbench }): JSX.Element {
  const siblings = app.stages.siblingsOf(stage),
    index = siblings.findIndex(({ id }) => id === stage.id),
    t = text.value.play;
  if (index < 0) {
    return (
      <div class="stage-heading">
        <h1>{stage.source ? stage.name : text.value.editing.workbench}</h1>
      </div>
    );
  }
  const link = (to: GameStage | undefined, label: string, icon: JSX.Element): JSX.Element | undefined =>
    to && (
      <a class="icon-button" href={stageUrl(to.id)} aria-label={`${label}: ${to.name}`} title={to.name}>
        {icon}
      </a>
    );
  return (
    <div class="stage-heading">
      {link(siblings[index - 1], t.previousStage, <ChevronLeft size={18} aria-hidden />)}
      <h1>
        <small>{String(index + 1).padStart(2, "0")}</small> {stage.name}
      </h1>
      {link(siblings[index + 1], t.nextStage, <ChevronRight size={18} aria-hidden />)}
    </div>
  );
}
