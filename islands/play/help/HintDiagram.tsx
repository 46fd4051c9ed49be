import { PanelBottom, X } from "lucide-preact";
import type { JSX } from "preact";
import type { GameStage } from "../../../lib/catalogue/game-stage.ts";
import { isPrimitive } from "../../../lib/game/primitives.ts";
import { parseSchematic } from "../../../lib/schematic/parse.ts";
import { DIAGRAMS } from "../../../stages/generated/diagrams.ts";
import { Dialog, IconButton, Prose } from "../../kit/controls.tsx";
import { text } from "../../kit/text.ts";
import { Diagram } from "./Diagram.tsx";
import { useHints } from "./use-hints.ts";

interface Props {
  stage: GameStage;
  onClose(): void;
}

export function DiagramDialog({ stage, onDock, onClose }: Props & { onDock(): void }): JSX.Element {
  const diagram = DIAGRAMS[stage.id], hints = useHints(stage.id), t = text.value.help;
  const usesParts = parseSchematic(diagram).elements.some(({ id }) => !isPrimitive(id));
  return (
    <Dialog title={t.diagram} class="fitted" onClose={onClose}>
      <Diagram source={diagram} stage={stage} />
      {hints && <Prose>{hints.caption}</Prose>}
      {usesParts && <small class="prose">{t.aboutSizes}</small>}
      <div class="actions">
        <button type="button" onClick={onDock}>
          <PanelBottom size={16} aria-hidden /> {t.dock}
        </button>
      </div>
    </Dialog>
  );
}

/** Under the board, to wire from. */
export function DockedDiagram({ stage, onClose }: Props): JSX.Element {
  return (
    <aside class="docked" aria-label={text.value.help.diagram}>
      <Diagram source={DIAGRAMS[stage.id]} stage={stage} />
      <IconButton icon={X} label={text.value.shell.close} onClick={onClose} />
    </aside>
  );
}
