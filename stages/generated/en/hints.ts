// Written by `npm run records`. Don't edit.
import type { Hints } from "../../text.ts";
import hintsOfNot from "../../not/en/hints.ts";
import hintsOfNand from "../../nand/en/hints.ts";
import hintsOfAnd from "../../and/en/hints.ts";
import hintsOfOr from "../../or/en/hints.ts";
import hintsOfXor from "../../xor/en/hints.ts";
import hintsOfSelector from "../../selector/en/hints.ts";
import hintsOfSwitch from "../../switch/en/hints.ts";
import hintsOfHalfAdder from "../../half-adder/en/hints.ts";
import hintsOfFullAdder from "../../full-adder/en/hints.ts";
import hintsOfNeg8 from "../../neg8/en/hints.ts";
import hintsOfZero8 from "../../zero8/en/hints.ts";
import hintsOfSelector8 from "../../selector8/en/hints.ts";
import hintsOfAdd8 from "../../add8/en/hints.ts";
import hintsOfInc8 from "../../inc8/en/hints.ts";
import hintsOfSub8 from "../../sub8/en/hints.ts";
import hintsOfLogic8 from "../../logic8/en/hints.ts";
import hintsOfArith8 from "../../arith8/en/hints.ts";
import hintsOfAlu8 from "../../alu8/en/hints.ts";
import hintsOfCond8 from "../../cond8/en/hints.ts";
import hintsOfSrLatch from "../../sr-latch/en/hints.ts";
import hintsOfDLatch from "../../d-latch/en/hints.ts";
import hintsOfDff from "../../dff/en/hints.ts";
import hintsOfRegisterBit from "../../register-bit/en/hints.ts";
import hintsOfRegister8 from "../../register8/en/hints.ts";
import hintsOfCounter8 from "../../counter8/en/hints.ts";
import hintsOfRam4 from "../../ram4/en/hints.ts";
import hintsOfControl8 from "../../control8/en/hints.ts";
import hintsOfCpu8 from "../../cpu8/en/hints.ts";
import hintsOfAllFour from "../../all-four/en/hints.ts";
import hintsOfSwap from "../../swap/en/hints.ts";
import hintsOfLogicSlices from "../../logic-slices/en/hints.ts";
import hintsOfToggle from "../../toggle/en/hints.ts";
import hintsOfSharedPulse from "../../shared-pulse/en/hints.ts";
import hintsOfRing from "../../ring/en/hints.ts";
import hintsOfDelayLine from "../../delay-line/en/hints.ts";
import hintsOfSerialInc from "../../serial-inc/en/hints.ts";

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
