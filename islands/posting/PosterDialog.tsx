import type { JSX } from "preact";
import { fileOf } from "../../lib/browser/files.ts";
import { partsInside } from "../../lib/game/nesting.ts";
import { POSTING_TEXT } from "../../lib/i18n/generated/posting.ts";
import { app } from "../kit/app.ts";
import { theme } from "../kit/appearance.ts";
import { Dialog } from "../kit/controls.tsx";
import { tableOf } from "../kit/text.ts";
import { credit, postingJobs, subjectOf, useMaker } from "./making.ts";
import { Post } from "./Post.tsx";
import type { PosterOrder } from "./poster.ts";

/** The player's best board for each stage that they have cleared: ours in order, and then those of packs. */
function posterOrder(): PosterOrder {
  const t = tableOf(POSTING_TEXT).poster, parts = app.save.library.value.part;
  const subjects = app.stages.all.value.flatMap((stage) => {
    const best = app.progress.bestParts.value.get(stage.id), part = best && parts(best.id);
    return part ? [subjectOf(part, stage.name, true)] : [];
  });
  // The heading tells how far the player has come, and the optional stages take nobody further.
  const onPath = subjects.filter(({ part }) => !app.stages.mayBeExtra(part.stageId));
  const journey = onPath.length ? onPath : subjects,
    [first, last] = [journey[0]?.title, journey.at(-1)?.title];
  return {
    subjects,
    inside: [...new Set(subjects.flatMap(({ part }) => partsInside(part.design, parts)))],
    theme: theme.value,
    words: {
      title: t.heading(first, last ?? first),
      about: t.about(subjects.length),
      totalArea: t.totalArea,
      credit: credit(),
    },
  };
}

export function PosterDialog({ onClose }: { onClose(): void }): JSX.Element {
  const t = tableOf(POSTING_TEXT).poster;
  const maker = useMaker(async (signal) => {
    await app.progress.untilBestIsKnown();
    if (signal.aborted) return;
    const png = await postingJobs.run("poster", posterOrder(), { signal });
    return png && fileOf("relay-cpu-poster.png", png);
  });
  return (
    <Dialog title={t.title} class="share" onClose={onClose}>
      <Post kind="poster" maker={maker} alt={t.title} />
    </Dialog>
  );
}
