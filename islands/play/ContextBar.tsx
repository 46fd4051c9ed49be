import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../lib/app/session/session.ts";
import { isEmpty } from "../../lib/editor/fragment.ts";
import { growthOf } from "../../lib/editor/tools/gesture.ts";
import { descriptorOf } from "../../lib/editor/tools/tool.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { app } from "../kit/app.ts";
import { text } from "../kit/text.ts";
import {
  ACCEPT,
  type Command,
  ESCAPE,
  ON_LINES,
  ON_PART,
  ON_SELECTION,
  ORIENTING,
  REPEAT,
} from "./commands.ts";
import { hasLanes, useLanes, useOfferInView, wantsRepeating } from "./lanes.ts";
import { CommandButton } from "./Toolbar.tsx";

const CONTEXTS = {
  none: [],
  offer: [ACCEPT, ESCAPE],
  lines: ON_LINES,
  hand: [...ORIENTING, ON_SELECTION[0], ESCAPE],
  selection: [...ORIENTING, ...ON_SELECTION],
  part: [...ORIENTING, ...ON_PART, ...ON_SELECTION],
} satisfies Record<string, Command[]>;

function contextOf(session: Session): keyof typeof CONTEXTS {
  const { mode, tool, selection } = session.state.value, { commands } = descriptorOf(tool);
  if (session.inspection.isInside) return "none";
  if (mode === "offering") return "offer";
  if (commands) return commands;
  if (isEmpty(selection)) return "none";
  return session.selectedPart ? "part" : "selection";
}

function warningOf({ state, stage }: Session): string | undefined {
  const { proposal, refusal, loose } = state.value, t = text.value, refused = proposal?.refusal ?? refusal;
  if (refused) return t.refusals[refused.code](stage.maxSide);
  if (proposal?.loose?.length) return t.editing.loose;
  return loose.length ? t.editing.cameLoose : undefined;
}

/** Repeat is shown where it is of use: with parts selected on a board that has lanes. */
function suggestsRepeat(session: Session): boolean {
  const isAboutSelection = ["hand", "selection", "part"].includes(contextOf(session));
  return isAboutSelection && hasLanes(session.design.value) && REPEAT.isPossible!(session);
}

function tipOf(session: Session): string {
  const { mode, tool, proposal, design } = session.state.value, t = text.value;
  if (proposal?.pattern) {
    const words = t.patterns[proposal.pattern.kind](proposal.pattern.count),
      growth = growthOf(design, proposal);
    return growth ? t.patterns.growing(words, growth) : words;
  }
  if (mode === "offering") return t.editing.offered;
  if (suggestsRepeat(session) && wantsRepeating(session)) return t.patterns.canRepeat;
  return tool.kind === "connect" && hasLanes(design) ? t.patterns.canConnect : t.toolTips[tool.kind];
}

/** Under the board: how the tool works or why an edit was refused, and what can be done with what is chosen. */
export function ContextBar({ session }: { session: Session }): JSX.Element {
  useLanes(session);
  useOfferInView(session);
  const { inspection } = session, t = text.value;
  const context = useComputed(() => contextOf(session)).value;
  const warning = useComputed(() => warningOf(session)).value;
  const advice = useComputed(() => tipOf(session)).value;
  const first = useComputed(() => suggestsRepeat(session)).value ? [REPEAT] : [];
  const tip = inspection.isInside ? t.inspect.lookingInside : warning ?? advice;
  return (
    <div class="context-bar">
      <p class={warning ? "tool-tip refused" : "tool-tip"} role="status">{tip}</p>
      <div class="context">
        {context === "hand" && <Held session={session} />}
        {[...first, ...CONTEXTS[context]].map((command) => (
          <CommandButton key={command.name} session={session} command={command} labelled />
        ))}
      </div>
    </div>
  );
}

/** A finger casts no preview on the board, so this is where it sees which way round things are. */
function Held({ session }: { session: Session }): JSX.Element | null {
  const fragment = useComputed(() => descriptorOf(session.state.value.tool).held);
  const circuit = useComputed(() => fragment.value && app.parts.expander.value.board(fragment.value)).value;
  return circuit
    ? (
      <span class="picture">
        <Thumbnail circuit={circuit} bare />
      </span>
    )
    : null;
}
