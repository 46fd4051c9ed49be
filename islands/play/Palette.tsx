import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fragmentOfPart } from "../../lib/editor/fragment.ts";
import { PRIMITIVE_IDS, type PrimitiveId } from "../../lib/game/primitives.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { expander } from "../shell/circuits.ts";
import { PartBadges, shelves } from "../shell/parts.tsx";
import { PartThumbnail } from "../shell/PartThumbnail.tsx";
import { text } from "../shell/settings.ts";
import { pickUp } from "./commands.ts";
import type { Session } from "./session.ts";

export function Palette({ session }: { session: Session }): JSX.Element {
  const { editor } = session, t = text.value;
  const held = useComputed(() => {
    const { tool } = session.state.value;
    return tool.kind === "place" ? tool.fragment.placements[0]?.componentId : undefined;
  }).value;
  const choice = (id: string) => ({
    type: "button" as const,
    class: "palette-item",
    "aria-pressed": held === id,
    onClick: () => {
      if (session.inspection.trail.value.length) session.look([]);
      if (held === id) editor.choose({ kind: "wire" });
      else pickUp(editor, id);
    },
  });
  return (
    <section class="palette" aria-label={t.play.parts}>
      <h2>{t.play.primitives}</h2>
      <div class="shelf">
        {PRIMITIVE_IDS.map((id, i) => (
          <button key={id} {...choice(id)} title={`${t.primitives[id].about} (${i + 1})`}>
            <PrimitivePicture id={id} session={session} />
            <span>
              <b>{t.primitives[id].name}</b>
              <small>{t.primitives[id].about}</small>
            </span>
          </button>
        ))}
      </div>
      {shelves.value.length === 0 && <p class="empty">{t.play.noParts}</p>}
      {shelves.value.map(({ stageId, title, parts }) => (
        <div key={stageId} class="stage-shelf">
          <h2>{title}</h2>
          <div class="shelf">
            {parts.map((part) => (
              <button key={part.id} {...choice(part.id)}>
                <PartThumbnail id={part.id} />
                <span>
                  <b>{part.name}</b>
                  <small>
                    {t.shell.size(part)} <PartBadges part={part} />
                  </small>
                </span>
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

function PrimitivePicture({ id, session }: { id: PrimitiveId; session: Session }): JSX.Element {
  const circuit = useMemo(() => expander.peek().board(fragmentOfPart(id, session.editor.bench)), [id]);
  return (
    <span class={`picture picture-${id}`}>
      <Thumbnail circuit={circuit} bare />
    </span>
  );
}
