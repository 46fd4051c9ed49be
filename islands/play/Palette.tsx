import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Session } from "../../lib/app/session/session.ts";
import { fragmentOfPart } from "../../lib/editor/fragment.ts";
import { descriptorOf } from "../../lib/editor/tools/tool.ts";
import { PRIMITIVE_IDS, type PrimitiveId } from "../../lib/game/primitives.ts";
import type { PartDetails } from "../../lib/save/stored.ts";
import { STAGES } from "../../stages/index.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { app } from "../kit/app.ts";
import { stageName } from "../kit/names.ts";
import { PartButton } from "../parts/PartButton.tsx";
import { text } from "../kit/text.ts";
import { pickUp } from "../../lib/editor/commands.ts";

/** Each stage shows its smallest parts, and the rest when asked, so that hundreds stay quick and easy to scan. */
const SHOWN_AT_FIRST = 3;

/** Fewer parts than this can be seen at a glance. */
const WORTH_SEARCHING = 12;

const folded = (words: string): string => words.normalize("NFKC").toLowerCase().replaceAll("×", "x");

/** A stage is mostly built from the player's own helpers and from the stages just before it. */
function remoteness(stageId: string, { stage }: Session): number {
  const [from, to] = [stageId, stage.id].map((id) => STAGES.findIndex((ours) => ours.id === id));
  return from < 0 ? 0 : from < to ? to - from : STAGES.length + from;
}

interface Hand {
  held: ReadonlySignal<string | undefined>;
  toggle(id: string): void;
}

export function Palette({ session }: { session: Session }): JSX.Element {
  const { editor, inspection } = session, t = text.value;
  const held = useComputed(() => {
    const placements = descriptorOf(session.state.value.tool).held?.placements;
    return placements?.length === 1 ? placements[0].componentId : undefined;
  });
  const toggle = (id: string): void => {
    if (inspection.isInside) inspection.look([]);
    if (held.value === id) editor.choose({ kind: "wire" });
    else pickUp(editor, id);
  };
  const query = useSignal(""), words = folded(query.value).split(/\s+/).filter(Boolean);
  const found = app.parts.shelves.value.toSorted((a, b) =>
    remoteness(a.stageId, session) - remoteness(b.stageId, session)
  )
    .map((shelf) => ({
      ...shelf,
      parts: shelf.parts.filter(({ name }) =>
        words.every((word) => folded(`${stageName(shelf.stageId)} ${name}`).includes(word))
      ),
    }))
    .filter(({ parts }) => parts.length);
  return (
    <section class="palette" aria-label={t.play.parts}>
      <h2>{t.play.primitives}</h2>
      <div class={app.parts.shelves.value.length ? "shelf brief-primitives" : "shelf"}>
        {PRIMITIVE_IDS.map((id, i) => (
          <Primitive key={id} id={id} shortcut={i + 1} session={session} hand={{ held, toggle }} />
        ))}
      </div>
      <h2>{t.play.myParts}</h2>
      {app.parts.shelves.value.length === 0 && <p class="empty">{t.play.noParts}</p>}
      {app.save.parts.value.size >= WORTH_SEARCHING && (
        <input
          type="search"
          aria-label={t.editing.search}
          placeholder={t.editing.search}
          onInput={({ currentTarget }) => query.value = currentTarget.value}
        />
      )}
      {words.length > 0 && found.length === 0 && <p class="empty">{t.editing.nothingFound}</p>}
      <div class="shelf">
        {found.map(({ stageId, parts }) => <Shelf key={stageId} parts={parts} hand={{ held, toggle }} />)}
      </div>
    </section>
  );
}

function Shelf({ parts, hand }: { parts: PartDetails[]; hand: Hand }): JSX.Element {
  const showsAll = useSignal(false);
  const shown = showsAll.value ? parts : parts.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      {shown.map((part) => (
        <PartButton
          key={part.id}
          part={part}
          pressed={hand.held.value === part.id}
          onClick={() => hand.toggle(part.id)}
        />
      ))}
      {shown.length < parts.length && (
        <button
          type="button"
          class="more"
          onClick={() => showsAll.value = true}
        >
          {text.value.editing.showMore(parts.length - shown.length)}
        </button>
      )}
    </>
  );
}

function Primitive(
  { id, shortcut, session, hand }: { id: PrimitiveId; shortcut: number; session: Session; hand: Hand },
): JSX.Element {
  const { name, about } = text.value.primitives[id];
  const picture = useMemo(
    () => (
      <Thumbnail circuit={app.parts.expander.peek().board(fragmentOfPart(id, session.editor.context))} bare />
    ),
    [id],
  );
  return (
    <button
      type="button"
      class="palette-item"
      title={`${name} (${shortcut})`}
      aria-pressed={hand.held.value === id}
      onClick={() => hand.toggle(id)}
    >
      <span class={`picture picture-${id}`}>{picture}</span>
      <span>
        <b>{name}</b>
        <small>{about}</small>
      </span>
    </button>
  );
}
