// Written by `npm run records`. Don't edit.
import type { Hints } from "../../text.ts";
import notHints from "../../not/ja/hints.ts";
import nandHints from "../../nand/ja/hints.ts";
import andHints from "../../and/ja/hints.ts";
import orHints from "../../or/ja/hints.ts";
import xorHints from "../../xor/ja/hints.ts";
import selectorHints from "../../selector/ja/hints.ts";
import switchHints from "../../switch/ja/hints.ts";
import halfAdderHints from "../../half-adder/ja/hints.ts";
import fullAdderHints from "../../full-adder/ja/hints.ts";
import neg8Hints from "../../neg8/ja/hints.ts";
import zero8Hints from "../../zero8/ja/hints.ts";
import selector8Hints from "../../selector8/ja/hints.ts";
import add8Hints from "../../add8/ja/hints.ts";
import inc8Hints from "../../inc8/ja/hints.ts";
import sub8Hints from "../../sub8/ja/hints.ts";
import logic8Hints from "../../logic8/ja/hints.ts";
import arith8Hints from "../../arith8/ja/hints.ts";
import alu8Hints from "../../alu8/ja/hints.ts";
import cond8Hints from "../../cond8/ja/hints.ts";
import srLatchHints from "../../sr-latch/ja/hints.ts";
import dLatchHints from "../../d-latch/ja/hints.ts";
import dffHints from "../../dff/ja/hints.ts";
import registerBitHints from "../../register-bit/ja/hints.ts";
import register8Hints from "../../register8/ja/hints.ts";
import counter8Hints from "../../counter8/ja/hints.ts";
import ram4Hints from "../../ram4/ja/hints.ts";
import control8Hints from "../../control8/ja/hints.ts";
import cpu8Hints from "../../cpu8/ja/hints.ts";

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
