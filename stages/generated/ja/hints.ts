// Written by `npm run records`. Don't edit.
import type { Hints } from "../../text.ts";
import hintsOfNot from "../../not/ja/hints.ts";
import hintsOfNand from "../../nand/ja/hints.ts";
import hintsOfAnd from "../../and/ja/hints.ts";
import hintsOfOr from "../../or/ja/hints.ts";
import hintsOfXor from "../../xor/ja/hints.ts";
import hintsOfSelector from "../../selector/ja/hints.ts";
import hintsOfSwitch from "../../switch/ja/hints.ts";
import hintsOfHalfAdder from "../../half-adder/ja/hints.ts";
import hintsOfFullAdder from "../../full-adder/ja/hints.ts";
import hintsOfNeg8 from "../../neg8/ja/hints.ts";
import hintsOfZero8 from "../../zero8/ja/hints.ts";
import hintsOfSelector8 from "../../selector8/ja/hints.ts";
import hintsOfAdd8 from "../../add8/ja/hints.ts";
import hintsOfInc8 from "../../inc8/ja/hints.ts";
import hintsOfSub8 from "../../sub8/ja/hints.ts";
import hintsOfLogic8 from "../../logic8/ja/hints.ts";
import hintsOfArith8 from "../../arith8/ja/hints.ts";
import hintsOfAlu8 from "../../alu8/ja/hints.ts";
import hintsOfCond8 from "../../cond8/ja/hints.ts";
import hintsOfSrLatch from "../../sr-latch/ja/hints.ts";
import hintsOfDLatch from "../../d-latch/ja/hints.ts";
import hintsOfDff from "../../dff/ja/hints.ts";
import hintsOfRegisterBit from "../../register-bit/ja/hints.ts";
import hintsOfRegister8 from "../../register8/ja/hints.ts";
import hintsOfCounter8 from "../../counter8/ja/hints.ts";
import hintsOfRam4 from "../../ram4/ja/hints.ts";
import hintsOfControl8 from "../../control8/ja/hints.ts";
import hintsOfCpu8 from "../../cpu8/ja/hints.ts";
import hintsOfAllFour from "../../all-four/ja/hints.ts";
import hintsOfSwap from "../../swap/ja/hints.ts";
import hintsOfLogicSlices from "../../logic-slices/ja/hints.ts";
import hintsOfToggle from "../../toggle/ja/hints.ts";
import hintsOfSharedPulse from "../../shared-pulse/ja/hints.ts";
import hintsOfRing from "../../ring/ja/hints.ts";
import hintsOfDelayLine from "../../delay-line/ja/hints.ts";
import hintsOfSerialInc from "../../serial-inc/ja/hints.ts";

export const HINTS: Record<string, Hints> = {
  "not": hintsOfNot,
  "nand": hintsOfNand,
  "and": hintsOfAnd,
  "or": hintsOfOr,
  "xor": hintsOfXor,
  "selector": hintsOfSelector,
  "switch": hintsOfSwitch,
  "half-adder": hintsOfHalfAdder,
  "full-adder": hintsOfFullAdder,
  "neg8": hintsOfNeg8,
  "zero8": hintsOfZero8,
  "selector8": hintsOfSelector8,
  "add8": hintsOfAdd8,
  "inc8": hintsOfInc8,
  "sub8": hintsOfSub8,
  "logic8": hintsOfLogic8,
  "arith8": hintsOfArith8,
  "alu8": hintsOfAlu8,
  "cond8": hintsOfCond8,
  "sr-latch": hintsOfSrLatch,
  "d-latch": hintsOfDLatch,
  "dff": hintsOfDff,
  "register-bit": hintsOfRegisterBit,
  "register8": hintsOfRegister8,
  "counter8": hintsOfCounter8,
  "ram4": hintsOfRam4,
  "control8": hintsOfControl8,
  "cpu8": hintsOfCpu8,
  "all-four": hintsOfAllFour,
  "swap": hintsOfSwap,
  "logic-slices": hintsOfLogicSlices,
  "toggle": hintsOfToggle,
  "shared-pulse": hintsOfSharedPulse,
  "ring": hintsOfRing,
  "delay-line": hintsOfDelayLine,
  "serial-inc": hintsOfSerialInc,
};
