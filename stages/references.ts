// Our own boards, as parts. The game loads this file only when a player asks for one.
import { parseBoardText } from "../lib/game/board-text.ts";
import { lookupIn, makePart, type Part, type PartLookup } from "../lib/game/model.ts";
import { findStage, STAGES } from "./index.ts";
import notPar from "./not/par.ts";
import notRecord from "./not/record.ts";
import nandPar from "./nand/par.ts";
import nandRecord from "./nand/record.ts";
import andPar from "./and/par.ts";
import andRecord from "./and/record.ts";
import orPar from "./or/par.ts";
import orRecord from "./or/record.ts";
import xorPar from "./xor/par.ts";
import xorRecord from "./xor/record.ts";
import selectorPar from "./selector/par.ts";
import selectorRecord from "./selector/record.ts";
import switchPar from "./switch/par.ts";
import switchRecord from "./switch/record.ts";
import halfAdderPar from "./half-adder/par.ts";
import halfAdderRecord from "./half-adder/record.ts";
import fullAdderPar from "./full-adder/par.ts";
import fullAdderRecord from "./full-adder/record.ts";
import neg8Par from "./neg8/par.ts";
import neg8Record from "./neg8/record.ts";
import zero8Par from "./zero8/par.ts";
import zero8Record from "./zero8/record.ts";
import selector8Par from "./selector8/par.ts";
import selector8Record from "./selector8/record.ts";
import add8Par from "./add8/par.ts";
import add8Record from "./add8/record.ts";
import inc8Par from "./inc8/par.ts";
import inc8Record from "./inc8/record.ts";
import sub8Par from "./sub8/par.ts";
import sub8Record from "./sub8/record.ts";
import logic8Par from "./logic8/par.ts";
import logic8Record from "./logic8/record.ts";
import arith8Par from "./arith8/par.ts";
import arith8Record from "./arith8/record.ts";
import alu8Par from "./alu8/par.ts";
import alu8Record from "./alu8/record.ts";
import cond8Par from "./cond8/par.ts";
import cond8Record from "./cond8/record.ts";
import srLatchPar from "./sr-latch/par.ts";
import srLatchRecord from "./sr-latch/record.ts";
import dLatchPar from "./d-latch/par.ts";
import dLatchRecord from "./d-latch/record.ts";
import dffPar from "./dff/par.ts";
import dffRecord from "./dff/record.ts";
import registerBitPar from "./register-bit/par.ts";
import registerBitRecord from "./register-bit/record.ts";
import register8Par from "./register8/par.ts";
import register8Record from "./register8/record.ts";
import counter8Par from "./counter8/par.ts";
import counter8Record from "./counter8/record.ts";
import ram4Par from "./ram4/par.ts";
import ram4Record from "./ram4/record.ts";
import control8Par from "./control8/par.ts";
import control8Record from "./control8/record.ts";
import cpu8Par from "./cpu8/par.ts";
import cpu8Record from "./cpu8/record.ts";

/** Boards as text, by id: `par:STAGE` and `record:STAGE`, and helper parts such as `record:STAGE/NAME`. */
const TEXTS: Record<string, string> = {
  ...notPar,
  ...notRecord,
  ...nandPar,
  ...nandRecord,
  ...andPar,
  ...andRecord,
  ...orPar,
  ...orRecord,
  ...xorPar,
  ...xorRecord,
  ...selectorPar,
  ...selectorRecord,
  ...switchPar,
  ...switchRecord,
  ...halfAdderPar,
  ...halfAdderRecord,
  ...fullAdderPar,
  ...fullAdderRecord,
  ...neg8Par,
  ...neg8Record,
  ...zero8Par,
  ...zero8Record,
  ...selector8Par,
  ...selector8Record,
  ...add8Par,
  ...add8Record,
  ...inc8Par,
  ...inc8Record,
  ...sub8Par,
  ...sub8Record,
  ...logic8Par,
  ...logic8Record,
  ...arith8Par,
  ...arith8Record,
  ...alu8Par,
  ...alu8Record,
  ...cond8Par,
  ...cond8Record,
  ...srLatchPar,
  ...srLatchRecord,
  ...dLatchPar,
  ...dLatchRecord,
  ...dffPar,
  ...dffRecord,
  ...registerBitPar,
  ...registerBitRecord,
  ...register8Par,
  ...register8Record,
  ...counter8Par,
  ...counter8Record,
  ...ram4Par,
  ...ram4Record,
  ...control8Par,
  ...control8Record,
  ...cpu8Par,
  ...cpu8Record,
};

export type ReferenceKind = "par" | "record";

/** Fixed, so that the same boards always make the same file. */
const CREATED_AT = "2027-01-01T00:00:00.000Z";

export const referenceId = (kind: ReferenceKind, stageId: string): string => `${kind}:${stageId}`;

function partOf(id: string, text: string): Part {
  const [, owner, helper] = id.split(/[:/]/), design = parseBoardText(text);
  const name = `${
    helper?.replaceAll("-", " ").toUpperCase() ?? findStage(owner)!.name
  } ${design.width}×${design.height}`;
  return makePart({ id, name, stageId: helper ? "workbench" : owner, createdAt: CREATED_AT }, design);
}

/** In the order of the stages. Where nothing smaller is known, the record is the par board. */
export const REFERENCES: readonly Part[] = STAGES.flatMap(({ id: stageId }) => {
  const helpers = Object.keys(TEXTS).filter((id) => id.includes(`:${stageId}/`));
  const par = referenceId("par", stageId), record = referenceId("record", stageId);
  const texts = [...helpers.map((id) => [id, TEXTS[id]]), [par, TEXTS[par]], [
    record,
    TEXTS[record] ?? TEXTS[par],
  ]];
  return texts.flatMap(([id, text]) => text ? partOf(id, text) : []);
});

export const findReference: PartLookup = lookupIn(REFERENCES);
