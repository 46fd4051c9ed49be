import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Part } from "../../lib/game/model.ts";
import { HOME_TEXT } from "../../lib/i18n/generated/home.ts";
import { app } from "../kit/app.ts";
import { pageUrl } from "../kit/links.ts";
import { tableOf, text } from "../kit/text.ts";
import { upgrades } from "../rebuild/upgrades.ts";
import { exhibitOf } from "./exhibits.ts";
import { Showcase } from "./Showcase.tsx";

/** The board whose tree is shown below it, or the furthest that the player has if none of theirs holds a part. */
export function OwnMachine(): JSX.Element | null {
  const best = app.progress.bestParts.value;
  const furthest = app.stages.ours.map(({ id }) => best.get(id)).findLast((part) => part !== undefined);
  const shown = upgrades.machine ?? furthest, part = shown && app.parts.expander.value.parts(shown.id);
  return part ? <AtWork key={part.id} part={part} /> : null;
}

function AtWork({ part }: { part: Part }): JSX.Element {
  const t = tableOf(HOME_TEXT).home,
    { shell } = text.value,
    stage = app.stages.find(part.stageId)!,
    isCpu = stage === app.stages.cpu;
  const exhibit = useMemo(() => exhibitOf(stage, app.parts.expander.peek().part(part)), []);
  const relays = shell.relays(exhibit.circuit.relayCount);
  return (
    <Showcase exhibit={exhibit} caption={isCpu ? t.yourCpu(relays) : t.yourBoard(stage.name, relays)}>
      <a href={pageUrl("computer?example=bounce")}>{isCpu ? t.watchMore : t.watch}</a>
    </Showcase>
  );
}
