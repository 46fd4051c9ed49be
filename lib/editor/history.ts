import type { Design } from "../game/model.ts";
import { type CellChanges, changedCells, withCells } from "./edit.ts";

const MAX_STEPS = 1000;

/** Leads from one board to another. A CPU has thousands of cells, so only those that differ are kept. */
interface Way {
  to: Omit<Design, "cells">;
  cells: CellChanges;
}

function wayBetween(from: Design, target: Design): Way {
  const { cells: _, ...to } = target;
  return { to, cells: changedCells(from, target) };
}

/** Such as mirroring a straight wire: undoing it would seem to do nothing. */
function leadsNowhere({ cells, ...rest }: Design, way: Way): boolean {
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  return [...way.cells].every(([key, cell]) => same(cells[key], cell)) && same(rest, way.to);
}

export class History {
  readonly #undo: Way[] = [];
  readonly #redo: Way[] = [];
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

  push(design: Design): void {
    if (design === this.#design) return;
    const back = wayBetween(design, this.#design);
    if (!leadsNowhere(design, back)) {
      this.#redo.length = 0;
      if (this.#undo.push(back) > MAX_STEPS) this.#undo.shift();
    }
    this.#design = design;
  }

  undo(): void {
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.#travel(this.#redo, this.#undo);
  }

  #travel(from: Way[], onto: Way[]): void {
    const way = from.pop();
    if (!way) return;
    const design = { ...way.to, cells: withCells(this.#design, way.cells).cells };
    onto.push(wayBetween(design, this.#design));
    this.#design = design;
  }
}
