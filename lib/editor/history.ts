import type { Design } from "../game/model.ts";
import { type CellChanges, changedCells, withCells } from "./edit.ts";

const MAX_STEPS = 1000;

/** Leads from one board to another. A CPU has thousands of cells, so only those that differ are kept. */
interface Patch {
  rest: Omit<Design, "cells">;
  cells: CellChanges;
}

function patchBetween(from: Design, target: Design): Patch {
  const { cells: _, ...rest } = target;
  return { rest, cells: changedCells(from, target) };
}

/** Such as mirroring a straight wire: undoing it would seem to do nothing. */
function changesNothing({ cells, ...rest }: Design, patch: Patch): boolean {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  return [...patch.cells].every(([key, cell]) => same(cells[key], cell)) && same(rest, patch.rest);
}

export class History {
  readonly #undo: Patch[] = [];
  readonly #redo: Patch[] = [];
  #design: Design;

  constructor(design: Design) {
    this.#design = design;
  }

  get design(): Design {
    return this.#design;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#redo.length > 0;
  }

  /** Returns false if the board is as it was, which makes no step. */
  push(design: Design): boolean {
    if (design === this.#design) return false;
    const back = patchBetween(design, this.#design);
    this.#design = design;
    if (changesNothing(design, back)) return false;
    this.#redo.length = 0;
    this.#undo.push(back);
    if (this.#undo.length > MAX_STEPS) this.#undo.shift();
    return true;
  }

  undo(): void {
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.#travel(this.#redo, this.#undo);
  }

  #travel(from: Patch[], onto: Patch[]): void {
    const patch = from.pop();
    if (!patch) return;
    const design = { ...patch.rest, cells: withCells(this.#design, patch.cells).cells };
    onto.push(patchBetween(design, this.#design));
    this.#design = design;
  }
}
