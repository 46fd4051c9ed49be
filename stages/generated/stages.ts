// Written by `npm run records`. Don't edit.
import type { OurStage } from "../define.ts";
import notStage from "../not/stage.ts";
import nandStage from "../nand/stage.ts";
import andStage from "../and/stage.ts";
import orStage from "../or/stage.ts";
import xorStage from "../xor/stage.ts";
import selectorStage from "../selector/stage.ts";
import switchStage from "../switch/stage.ts";
import halfAdderStage from "../half-adder/stage.ts";
import fullAdderStage from "../full-adder/stage.ts";
import neg8Stage from "../neg8/stage.ts";
import zero8Stage from "../zero8/stage.ts";
import selector8Stage from "../selector8/stage.ts";
import add8Stage from "../add8/stage.ts";
import inc8Stage from "../inc8/stage.ts";
import sub8Stage from "../sub8/stage.ts";
import logic8Stage from "../logic8/stage.ts";
import arith8Stage from "../arith8/stage.ts";
import alu8Stage from "../alu8/stage.ts";
import cond8Stage from "../cond8/stage.ts";
import srLatchStage from "../sr-latch/stage.ts";
import dLatchStage from "../d-latch/stage.ts";
import dffStage from "../dff/stage.ts";
import registerBitStage from "../register-bit/stage.ts";
import register8Stage from "../register8/stage.ts";
import counter8Stage from "../counter8/stage.ts";
import ram4Stage from "../ram4/stage.ts";
import control8Stage from "../control8/stage.ts";
import cpu8Stage from "../cpu8/stage.ts";

export const STAGES_BY_ID: Record<string, OurStage> = {
  "not": notStage,
  "nand": nandStage,
  "and": andStage,
  "or": orStage,
  "xor": xorStage,
  "selector": selectorStage,
  "switch": switchStage,
  "half-adder": halfAdderStage,
  "full-adder": fullAdderStage,
  "neg8": neg8Stage,
  "zero8": zero8Stage,
  "selector8": selector8Stage,
  "add8": add8Stage,
  "inc8": inc8Stage,
  "sub8": sub8Stage,
  "logic8": logic8Stage,
  "arith8": arith8Stage,
  "alu8": alu8Stage,
  "cond8": cond8Stage,
  "sr-latch": srLatchStage,
  "d-latch": dLatchStage,
  "dff": dffStage,
  "register-bit": registerBitStage,
  "register8": register8Stage,
  "counter8": counter8Stage,
  "ram4": ram4Stage,
  "control8": control8Stage,
  "cpu8": cpu8Stage,
};
