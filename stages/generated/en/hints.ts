// Written by `npm run records`. Don't edit.
import type { Hints } from "../../text.ts";
import notHints from "../../not/en/hints.ts";
import nandHints from "../../nand/en/hints.ts";
import andHints from "../../and/en/hints.ts";
import orHints from "../../or/en/hints.ts";
import xorHints from "../../xor/en/hints.ts";
import selectorHints from "../../selector/en/hints.ts";
import switchHints from "../../switch/en/hints.ts";
import halfAdderHints from "../../half-adder/en/hints.ts";
import fullAdderHints from "../../full-adder/en/hints.ts";
import neg8Hints from "../../neg8/en/hints.ts";
import zero8Hints from "../../zero8/en/hints.ts";
import selector8Hints from "../../selector8/en/hints.ts";
import add8Hints from "../../add8/en/hints.ts";
import inc8Hints from "../../inc8/en/hints.ts";
import sub8Hints from "../../sub8/en/hints.ts";
import logic8Hints from "../../logic8/en/hints.ts";
import arith8Hints from "../../arith8/en/hints.ts";
import alu8Hints from "../../alu8/en/hints.ts";
import cond8Hints from "../../cond8/en/hints.ts";
import srLatchHints from "../../sr-latch/en/hints.ts";
import dLatchHints from "../../d-latch/en/hints.ts";
import dffHints from "../../dff/en/hints.ts";
import registerBitHints from "../../register-bit/en/hints.ts";
import register8Hints from "../../register8/en/hints.ts";
import counter8Hints from "../../counter8/en/hints.ts";
import ram4Hints from "../../ram4/en/hints.ts";
import control8Hints from "../../control8/en/hints.ts";
import cpu8Hints from "../../cpu8/en/hints.ts";

export const HINTS: Record<string, Hints> = {
  "not": notHints,
  "nand": nandHints,
  "and": andHints,
  "or": orHints,
  "xor": xorHints,
  "selector": selectorHints,
  "switch": switchHints,
  "half-adder": halfAdderHints,
  "full-adder": fullAdderHints,
  "neg8": neg8Hints,
  "zero8": zero8Hints,
  "selector8": selector8Hints,
  "add8": add8Hints,
  "inc8": inc8Hints,
  "sub8": sub8Hints,
  "logic8": logic8Hints,
  "arith8": arith8Hints,
  "alu8": alu8Hints,
  "cond8": cond8Hints,
  "sr-latch": srLatchHints,
  "d-latch": dLatchHints,
  "dff": dffHints,
  "register-bit": registerBitHints,
  "register8": register8Hints,
  "counter8": counter8Hints,
  "ram4": ram4Hints,
  "control8": control8Hints,
  "cpu8": cpu8Hints,
};
