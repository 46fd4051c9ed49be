import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isOffered, type Offered } from "../../lib/app/offered.ts";
import { paletteOf, type PaletteShelf } from "../../lib/app/palette.ts";
import type { Session } from "../../lib/app/session/session.ts";
import { fragmentOfPart } from "../../lib/editor/fragment.ts";
import { descriptorOf } from "../../lib/editor/tools/tool.ts";
import { partsUsed } from "../../lib/game/nesting.ts";
import { PRIMITIVE_IDS, type PrimitiveId } from "../../lib/game/primitives.ts";
import type { PartDetails } from "../../lib/save/stored.ts";
import { BUILT_FROM } from "../../stages/generated/built-from.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { app } from "../kit/app.ts";
import { stageName } from "../kit/names.ts";
import { PartButton } from "../parts/PartButton.tsx";
import { text } from "../kit/text.ts";
import { pickUp } from "../../lib/editor/commands.ts";

/** Fewer parts than this can be seen at a glance. */
const WORTH_SEARCHING = 12;

const normalised = (words: string): string => words.normalize("NFKC").toLowerCase().replaceAll("×", "x");

interface Hand {
  held: ReadonlySignal<string | undefined>;
  toggle(id: string): void;
}

export function Palette({ session, offered }: { session: Session; offered: Offered }): JSX.Element {
  const { editor, inspection } = session, t = text.value;
  const held = useComputed(() => {
    const placements = descriptorOf(session.state.value.tool).held?.placements;
    return placements?.length === 1 ? placements[0].componentId : undefined;
  });
  const toggle = (id: string): void => {
    inspection.lookOut(0);
    if (held.value === id) editor.choose({ kind: "wire" });
    else pickUp(editor, id);
  };
  const query = useSignal(""), words = normalised(query.value).split(/\s+/).filter(Boolean);
  // As the board was when it was opened, so that nothing moves under the pointer while the player builds.
  const placed = useMemo(() => partsUsed(session.design.peek()), [session]);
  const found = paletteOf(app, {
    stageId: session.stage.id,
    builtFrom: BUILT_FROM[session.stage.id] ?? [],
    placed,
    matches: ({ stageId, name }) =>
      words.every((word) => normalised(`${stageName(stageId)} ${name}`).includes(word)),
  });
  const likely = found.filter(({ isLikely }) => isLikely), others = found.filter(({ isLikely }) => !isLikely);
  const list = (shelves: PaletteShelf[]): JSX.Element | false =>
    shelves.length > 0 && (
      <div class="shelf">
        {shelves.map((shelf) => <Shelf key={shelf.stageId} shelf={shelf} hand={{ held, toggle }} />)}
      </div>
    );
  return (
    <section class="palette" aria-label={t.play.parts}>
      <h2>{t.play.parts}</h2>
      <div class="shelf primitives">
        {PRIMITIVE_IDS.map((id, i) =>
          isOffered(offered, id) && (
            <Primitive key={id} id={id} shortcut={i + 1} session={session} hand={{ held, toggle }} />
          )
        )}
      </div>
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
      {list(likely)}
      {likely.length > 0 && others.length > 0 && <h2>{t.palette.otherParts}</h2>}
      {list(others)}
    </section>
  );
}

function Shelf({ shelf: { shown, folded }, hand }: { shelf: PaletteShelf; hand: Hand }): JSX.Element {
  const isOpen = useSignal(false), t = text.value.palette;
  const [leader, ...rest] = isOpen.value ? [...shown, ...folded] : shown;
  const button = (part: PartDetails): JSX.Element => (
    <PartButton
      key={part.id}
      part={part}
      pressed={hand.held.value === part.id}
      onClick={() => hand.toggle(part.id)}
    />
  );
  const label = isOpen.value ? t.fewer : t.variants(folded.length, leader.name);
  return (
    <>
      <div class="leader">
        {button(leader)}
        {folded.length > 0 && (
          <button
            type="button"
            class="more"
            aria-label={label}
            title={label}
            aria-expanded={isOpen.value}
            onClick={() => isOpen.value = !isOpen.value}
          >
            {isOpen.value ? "−" : `+${folded.length}`}
          </button>
        )}
      </div>
      {rest.map(button)}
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
      title={`${name} (${shortcut})\n${about}`}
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
