// Written by `npm run records`. Don't edit.
import notPar from "../not/par.ts";
import nandPar from "../nand/par.ts";
import andPar from "../and/par.ts";
import orPar from "../or/par.ts";
import xorPar from "../xor/par.ts";
import selectorPar from "../selector/par.ts";
import switchPar from "../switch/par.ts";
import halfAdderPar from "../half-adder/par.ts";
import fullAdderPar from "../full-adder/par.ts";
import neg8Par from "../neg8/par.ts";
import zero8Par from "../zero8/par.ts";
import selector8Par from "../selector8/par.ts";
import add8Par from "../add8/par.ts";
import inc8Par from "../inc8/par.ts";
import sub8Par from "../sub8/par.ts";
import logic8Par from "../logic8/par.ts";
import arith8Par from "../arith8/par.ts";
import alu8Par from "../alu8/par.ts";
import cond8Par from "../cond8/par.ts";
import srLatchPar from "../sr-latch/par.ts";
import dLatchPar from "../d-latch/par.ts";
import dffPar from "../dff/par.ts";
import registerBitPar from "../register-bit/par.ts";
import register8Par from "../register8/par.ts";
import counter8Par from "../counter8/par.ts";
import ram4Par from "../ram4/par.ts";
import control8Par from "../control8/par.ts";
import cpu8Par from "../cpu8/par.ts";
import notRecord from "../not/record.ts";
import nandRecord from "../nand/record.ts";
import andRecord from "../and/record.ts";
import orRecord from "../or/record.ts";
import xorRecord from "../xor/record.ts";
import selectorRecord from "../selector/record.ts";
import switchRecord from "../switch/record.ts";
import halfAdderRecord from "../half-adder/record.ts";
import fullAdderRecord from "../full-adder/record.ts";
import neg8Record from "../neg8/record.ts";
import zero8Record from "../zero8/record.ts";
import selector8Record from "../selector8/record.ts";
import add8Record from "../add8/record.ts";
import inc8Record from "../inc8/record.ts";
import sub8Record from "../sub8/record.ts";
import logic8Record from "../logic8/record.ts";
import arith8Record from "../arith8/record.ts";
import alu8Record from "../alu8/record.ts";
import cond8Record from "../cond8/record.ts";
import srLatchRecord from "../sr-latch/record.ts";
import dLatchRecord from "../d-latch/record.ts";
import dffRecord from "../dff/record.ts";
import registerBitRecord from "../register-bit/record.ts";
import register8Record from "../register8/record.ts";
import counter8Record from "../counter8/record.ts";
import ram4Record from "../ram4/record.ts";
import control8Record from "../control8/record.ts";
import cpu8Record from "../cpu8/record.ts";

export const PAR_BOARDS: Record<string, Record<string, string>> = {
  "not": notPar,
  "nand": nandPar,
  "and": andPar,
  "or": orPar,
  "xor": xorPar,
  "selector": selectorPar,
  "switch": switchPar,
  "half-adder": halfAdderPar,
  "full-adder": fullAdderPar,
  "neg8": neg8Par,
  "zero8": zero8Par,
  "selector8": selector8Par,
  "add8": add8Par,
  "inc8": inc8Par,
  "sub8": sub8Par,
  "logic8": logic8Par,
  "arith8": arith8Par,
  "alu8": alu8Par,
  "cond8": cond8Par,
  "sr-latch": srLatchPar,
  "d-latch": dLatchPar,
  "dff": dffPar,
  "register-bit": registerBitPar,
  "register8": register8Par,
  "counter8": counter8Par,
  "ram4": ram4Par,
  "control8": control8Par,
  "cpu8": cpu8Par,
};

export const RECORD_BOARDS: Record<string, Record<string, string>> = {
  "not": notRecord,
  "nand": nandRecord,
  "and": andRecord,
  "or": orRecord,
  "xor": xorRecord,
  "selector": selectorRecord,
  "switch": switchRecord,
  "half-adder": halfAdderRecord,
  "full-adder": fullAdderRecord,
  "neg8": neg8Record,
  "zero8": zero8Record,
  "selector8": selector8Record,
  "add8": add8Record,
  "inc8": inc8Record,
  "sub8": sub8Record,
  "logic8": logic8Record,
  "arith8": arith8Record,
  "alu8": alu8Record,
  "cond8": cond8Record,
  "sr-latch": srLatchRecord,
  "d-latch": dLatchRecord,
  "dff": dffRecord,
  "register-bit": registerBitRecord,
  "register8": register8Record,
  "counter8": counter8Record,
  "ram4": ram4Record,
  "control8": control8Record,
  "cpu8": cpu8Record,
};
