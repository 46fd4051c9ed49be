import "../styles/rebuild.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { area, type Part } from "../../lib/game/model.ts";
import { REBUILDING_TEXT } from "../../lib/i18n/generated/rebuilding.ts";
import { branchesOf, copiesByStage, ownCellsOf } from "../../lib/rebuild/machine-tree.ts";
import { app } from "../kit/app.ts";
import { stageName } from "../kit/names.ts";
import { tableOf } from "../kit/text.ts";
import { RebuildDialog, undoLatestRebuild } from "./RebuildDialog.tsx";
import { RebuildOffer } from "./RebuildOffer.tsx";
import { figure, nameOfBoard } from "./Run.tsx";
import { upgrades } from "./upgrades.ts";

/** The machine in the showcase above, as a tree: what is inside it, where its area goes, and what is out of date. */
export function Machine(): JSX.Element | null {
  const t = tableOf(REBUILDING_TEXT), isRebuilding = useSignal(false), { parts } = app.parts.expander.value;
  const top = upgrades.machine && parts(upgrades.machine.id);
  const copies = useMemo(() => top && [...copiesByStage(top, parts)].sort(([, a], [, b]) => b - a), [top]);
  if (!top) return null;
  return (
    <section class="chapter machine">
      <h2>{t.machine.title}</h2>
      <RebuildOffer onStart={() => isRebuilding.value = true} />
      <div class="machine-body">
        <ul class="tree">
          <Node key={top.id} part={top} copies={1} total={area(top)} />
        </ul>
        <ul class="census" aria-label={t.machine.inside}>
          {copies!.map(([stageId, count]) => (
            <li key={stageId} class="badge">{t.machine.copies(stageName(stageId), count)}</li>
          ))}
        </ul>
      </div>
      {upgrades.latestRebuild().length > 0 && (
        <div class="actions">
          <button type="button" onClick={undoLatestRebuild}>{t.rebuilding.undo}</button>
        </div>
      )}
      {isRebuilding.value && <RebuildDialog onClose={() => isRebuilding.value = false} />}
    </section>
  );
}

interface NodeProps {
  part: Part;
  /** In the whole machine, by way of the boards above. */
  copies: number;
  /** The machine's area. */
  total: number;
  parent?: Part;
}

function Node({ part, copies, total, parent }: NodeProps): JSX.Element {
  const t = tableOf(REBUILDING_TEXT).machine,
    isOpen = useSignal(!parent),
    { parts } = app.parts.expander.value;
  const branches = branchesOf(part, parts), better = parent && upgrades.betterOn(parent.id, part.id);
  const row = (
    <Row
      name={copies > 1 ? t.copies(nameOfBoard(part), copies) : nameOfBoard(part)}
      cells={copies * area(part)}
      total={total}
    >
      {better && <span class="badge outdated">{t.outdated(area(better))}</span>}
      {!better && upgrades.outdated.value.has(part.id) && (
        <span class="badge outdated">{t.holdsOutdated}</span>
      )}
    </Row>
  );
  if (!branches.length) return <li class="leaf">{row}</li>;
  return (
    <li>
      <details open={isOpen.value} onToggle={({ currentTarget }) => isOpen.value = currentTarget.open}>
        <summary>{row}</summary>
        {isOpen.value && (
          <ul>
            {branches.map((branch) => (
              <Node
                key={branch.part.id}
                part={branch.part}
                copies={copies * branch.copies}
                total={total}
                parent={part}
              />
            ))}
            <li class="leaf own">
              <Row name={t.ownCells} cells={copies * ownCellsOf(part, parts)} total={total} />
            </li>
          </ul>
        )}
      </details>
    </li>
  );
}

function Row(
  { name, cells, total, children }: {
    name: string;
    cells: number;
    total: number;
    children?: ComponentChildren;
  },
): JSX.Element {
  return (
    <span class="row" style={{ "--share": cells / total }}>
      <span>{name} {children}</span>
      <span class="cells">
        {figure(cells)} <small>{Math.round(100 * cells / total)}%</small>
      </span>
    </span>
  );
}
