// Our own boards, as parts. The game loads this file only when a player asks for one.
import { parseBoardText } from "../lib/game/board-text.ts";
import { makePart, type Part } from "../lib/game/model.ts";
import * as and from "./and.boards.ts";
import * as dLatch from "./d-latch.boards.ts";
import * as dff from "./dff.boards.ts";
import * as halfAdder from "./half-adder.boards.ts";
import { STAGES } from "./index.ts";
import * as nand from "./nand.boards.ts";
import * as not from "./not.boards.ts";
import * as or from "./or.boards.ts";
import * as selector from "./selector.boards.ts";
import * as srLatch from "./sr-latch.boards.ts";
import * as xor from "./xor.boards.ts";

const BOARDS: Partial<Record<string, { par: string }>> = {
  not,
  nand,
  and,
  or,
  xor,
  selector,
  "half-adder": halfAdder,
  "sr-latch": srLatch,
  "d-latch": dLatch,
  dff,
};

/** Fixed, so that the same boards always make the same file. */
const CREATED_AT = "2027-01-01T00:00:00.000Z";

export const parId = (stageId: string): string => `par:${stageId}`;

/** In the order of the stages, so each comes after the parts that it uses. */
export const REFERENCES: readonly Part[] = STAGES.flatMap((stage) => {
  const boards = BOARDS[stage.id];
  if (!boards) return [];
  const design = parseBoardText(boards.par);
  const name = `${stage.name} ${design.width}×${design.height}`;
  return makePart({ id: parId(stage.id), name, stageId: stage.id, createdAt: CREATED_AT }, design);
});
