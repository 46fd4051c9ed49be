// Written by `npm run records`. Don't edit.
import parOfNot from "../not/par.ts";
import parOfNand from "../nand/par.ts";
import parOfAnd from "../and/par.ts";
import parOfOr from "../or/par.ts";
import parOfXor from "../xor/par.ts";
import parOfSelector from "../selector/par.ts";
import parOfSwitch from "../switch/par.ts";
import parOfHalfAdder from "../half-adder/par.ts";
import parOfFullAdder from "../full-adder/par.ts";
import parOfNeg8 from "../neg8/par.ts";
import parOfZero8 from "../zero8/par.ts";
import parOfSelector8 from "../selector8/par.ts";
import parOfAdd8 from "../add8/par.ts";
import parOfInc8 from "../inc8/par.ts";
import parOfSub8 from "../sub8/par.ts";
import parOfLogic8 from "../logic8/par.ts";
import parOfArith8 from "../arith8/par.ts";
import parOfAlu8 from "../alu8/par.ts";
import parOfCond8 from "../cond8/par.ts";
import parOfSrLatch from "../sr-latch/par.ts";
import parOfDLatch from "../d-latch/par.ts";
import parOfDff from "../dff/par.ts";
import parOfRegisterBit from "../register-bit/par.ts";
import parOfRegister8 from "../register8/par.ts";
import parOfCounter8 from "../counter8/par.ts";
import parOfRam4 from "../ram4/par.ts";
import parOfControl8 from "../control8/par.ts";
import parOfCpu8 from "../cpu8/par.ts";
import parOfAllFour from "../all-four/par.ts";
import parOfSwap from "../swap/par.ts";
import parOfLogicSlices from "../logic-slices/par.ts";
import parOfToggle from "../toggle/par.ts";
import parOfSharedPulse from "../shared-pulse/par.ts";
import parOfRing from "../ring/par.ts";
import parOfDelayLine from "../delay-line/par.ts";
import parOfSerialInc from "../serial-inc/par.ts";
import recordOfNot from "../not/record.ts";
import recordOfNand from "../nand/record.ts";
import recordOfAnd from "../and/record.ts";
import recordOfOr from "../or/record.ts";
import recordOfXor from "../xor/record.ts";
import recordOfSelector from "../selector/record.ts";
import recordOfSwitch from "../switch/record.ts";
import recordOfHalfAdder from "../half-adder/record.ts";
import recordOfFullAdder from "../full-adder/record.ts";
import recordOfNeg8 from "../neg8/record.ts";
import recordOfZero8 from "../zero8/record.ts";
import recordOfSelector8 from "../selector8/record.ts";
import recordOfAdd8 from "../add8/record.ts";
import recordOfInc8 from "../inc8/record.ts";
import recordOfSub8 from "../sub8/record.ts";
import recordOfLogic8 from "../logic8/record.ts";
import recordOfArith8 from "../arith8/record.ts";
import recordOfAlu8 from "../alu8/record.ts";
import recordOfCond8 from "../cond8/record.ts";
import recordOfSrLatch from "../sr-latch/record.ts";
import recordOfDLatch from "../d-latch/record.ts";
import recordOfDff from "../dff/record.ts";
import recordOfRegisterBit from "../register-bit/record.ts";
import recordOfRegister8 from "../register8/record.ts";
import recordOfCounter8 from "../counter8/record.ts";
import recordOfRam4 from "../ram4/record.ts";
import recordOfControl8 from "../control8/record.ts";
import recordOfCpu8 from "../cpu8/record.ts";
import recordOfAllFour from "../all-four/record.ts";
import recordOfSwap from "../swap/record.ts";
import recordOfLogicSlices from "../logic-slices/record.ts";
import recordOfToggle from "../toggle/record.ts";
import recordOfSharedPulse from "../shared-pulse/record.ts";
import recordOfRing from "../ring/record.ts";
import recordOfDelayLine from "../delay-line/record.ts";
import recordOfSerialInc from "../serial-inc/record.ts";

export const PAR_BOARDS: Record<string, Record<string, string>> = {
  "not": parOfNot,
  "nand": parOfNand,
  "and": parOfAnd,
  "or": parOfOr,
  "xor": parOfXor,
  "selector": parOfSelector,
  "switch": parOfSwitch,
  "half-adder": parOfHalfAdder,
  "full-adder": parOfFullAdder,
  "neg8": parOfNeg8,
  "zero8": parOfZero8,
  "selector8": parOfSelector8,
  "add8": parOfAdd8,
  "inc8": parOfInc8,
  "sub8": parOfSub8,
  "logic8": parOfLogic8,
  "arith8": parOfArith8,
  "alu8": parOfAlu8,
  "cond8": parOfCond8,
  "sr-latch": parOfSrLatch,
  "d-latch": parOfDLatch,
  "dff": parOfDff,
  "register-bit": parOfRegisterBit,
  "register8": parOfRegister8,
  "counter8": parOfCounter8,
  "ram4": parOfRam4,
  "control8": parOfControl8,
  "cpu8": parOfCpu8,
  "all-four": parOfAllFour,
  "swap": parOfSwap,
  "logic-slices": parOfLogicSlices,
  "toggle": parOfToggle,
  "shared-pulse": parOfSharedPulse,
  "ring": parOfRing,
  "delay-line": parOfDelayLine,
  "serial-inc": parOfSerialInc,
};

export const RECORD_BOARDS: Record<string, Record<string, string>> = {
  "not": recordOfNot,
  "nand": recordOfNand,
  "and": recordOfAnd,
  "or": recordOfOr,
  "xor": recordOfXor,
  "selector": recordOfSelector,
  "switch": recordOfSwitch,
  "half-adder": recordOfHalfAdder,
  "full-adder": recordOfFullAdder,
  "neg8": recordOfNeg8,
  "zero8": recordOfZero8,
  "selector8": recordOfSelector8,
  "add8": recordOfAdd8,
  "inc8": recordOfInc8,
  "sub8": recordOfSub8,
  "logic8": recordOfLogic8,
  "arith8": recordOfArith8,
  "alu8": recordOfAlu8,
  "cond8": recordOfCond8,
  "sr-latch": recordOfSrLatch,
  "d-latch": recordOfDLatch,
  "dff": recordOfDff,
  "register-bit": recordOfRegisterBit,
  "register8": recordOfRegister8,
  "counter8": recordOfCounter8,
  "ram4": recordOfRam4,
  "control8": recordOfControl8,
  "cpu8": recordOfCpu8,
  "all-four": recordOfAllFour,
  "swap": recordOfSwap,
  "logic-slices": recordOfLogicSlices,
  "toggle": recordOfToggle,
  "shared-pulse": recordOfSharedPulse,
  "ring": recordOfRing,
  "delay-line": recordOfDelayLine,
  "serial-inc": recordOfSerialInc,
};
