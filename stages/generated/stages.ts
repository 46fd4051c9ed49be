// Written by `npm run records`. Don't edit.
import type { OurStage } from "../../lib/catalogue/game-stage.ts";
import stageOfNot from "../not/stage.ts";
import stageOfNand from "../nand/stage.ts";
import stageOfAnd from "../and/stage.ts";
import stageOfOr from "../or/stage.ts";
import stageOfXor from "../xor/stage.ts";
import stageOfSelector from "../selector/stage.ts";
import stageOfSwitch from "../switch/stage.ts";
import stageOfHalfAdder from "../half-adder/stage.ts";
import stageOfFullAdder from "../full-adder/stage.ts";
import stageOfNeg8 from "../neg8/stage.ts";
import stageOfZero8 from "../zero8/stage.ts";
import stageOfSelector8 from "../selector8/stage.ts";
import stageOfAdd8 from "../add8/stage.ts";
import stageOfInc8 from "../inc8/stage.ts";
import stageOfSub8 from "../sub8/stage.ts";
import stageOfLogic8 from "../logic8/stage.ts";
import stageOfArith8 from "../arith8/stage.ts";
import stageOfAlu8 from "../alu8/stage.ts";
import stageOfCond8 from "../cond8/stage.ts";
import stageOfSrLatch from "../sr-latch/stage.ts";
import stageOfDLatch from "../d-latch/stage.ts";
import stageOfDff from "../dff/stage.ts";
import stageOfRegisterBit from "../register-bit/stage.ts";
import stageOfRegister8 from "../register8/stage.ts";
import stageOfCounter8 from "../counter8/stage.ts";
import stageOfRam4 from "../ram4/stage.ts";
import stageOfControl8 from "../control8/stage.ts";
import stageOfCpu8 from "../cpu8/stage.ts";

export const STAGES_BY_ID: Record<string, OurStage> = {
  "not": stageOfNot,
  "nand": stageOfNand,
  "and": stageOfAnd,
  "or": stageOfOr,
  "xor": stageOfXor,
  "selector": stageOfSelector,
  "switch": stageOfSwitch,
  "half-adder": stageOfHalfAdder,
  "full-adder": stageOfFullAdder,
  "neg8": stageOfNeg8,
  "zero8": stageOfZero8,
  "selector8": stageOfSelector8,
  "add8": stageOfAdd8,
  "inc8": stageOfInc8,
  "sub8": stageOfSub8,
  "logic8": stageOfLogic8,
  "arith8": stageOfArith8,
  "alu8": stageOfAlu8,
  "cond8": stageOfCond8,
  "sr-latch": stageOfSrLatch,
  "d-latch": stageOfDLatch,
  "dff": stageOfDff,
  "register-bit": stageOfRegisterBit,
  "register8": stageOfRegister8,
  "counter8": stageOfCounter8,
  "ram4": stageOfRam4,
  "control8": stageOfControl8,
  "cpu8": stageOfCpu8,
};
