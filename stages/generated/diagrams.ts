// Written by `npm run records`. Don't edit.
import diagramOfNot from "../not/diagram.ts";
import diagramOfNand from "../nand/diagram.ts";
import diagramOfAnd from "../and/diagram.ts";
import diagramOfOr from "../or/diagram.ts";
import diagramOfXor from "../xor/diagram.ts";
import diagramOfSelector from "../selector/diagram.ts";
import diagramOfSwitch from "../switch/diagram.ts";
import diagramOfHalfAdder from "../half-adder/diagram.ts";
import diagramOfFullAdder from "../full-adder/diagram.ts";
import diagramOfNeg8 from "../neg8/diagram.ts";
import diagramOfZero8 from "../zero8/diagram.ts";
import diagramOfSelector8 from "../selector8/diagram.ts";
import diagramOfAdd8 from "../add8/diagram.ts";
import diagramOfInc8 from "../inc8/diagram.ts";
import diagramOfSub8 from "../sub8/diagram.ts";
import diagramOfLogic8 from "../logic8/diagram.ts";
import diagramOfArith8 from "../arith8/diagram.ts";
import diagramOfAlu8 from "../alu8/diagram.ts";
import diagramOfCond8 from "../cond8/diagram.ts";
import diagramOfSrLatch from "../sr-latch/diagram.ts";
import diagramOfDLatch from "../d-latch/diagram.ts";
import diagramOfDff from "../dff/diagram.ts";
import diagramOfRegisterBit from "../register-bit/diagram.ts";
import diagramOfRegister8 from "../register8/diagram.ts";
import diagramOfCounter8 from "../counter8/diagram.ts";
import diagramOfRam4 from "../ram4/diagram.ts";
import diagramOfControl8 from "../control8/diagram.ts";
import diagramOfCpu8 from "../cpu8/diagram.ts";
import diagramOfAllFour from "../all-four/diagram.ts";
import diagramOfSwap from "../swap/diagram.ts";
import diagramOfLogicSlices from "../logic-slices/diagram.ts";
import diagramOfToggle from "../toggle/diagram.ts";
import diagramOfSharedPulse from "../shared-pulse/diagram.ts";
import diagramOfRing from "../ring/diagram.ts";
import diagramOfDelayLine from "../delay-line/diagram.ts";
import diagramOfSerialInc from "../serial-inc/diagram.ts";

export const DIAGRAMS: Record<string, string> = {
  "not": diagramOfNot,
  "nand": diagramOfNand,
  "and": diagramOfAnd,
  "or": diagramOfOr,
  "xor": diagramOfXor,
  "selector": diagramOfSelector,
  "switch": diagramOfSwitch,
  "half-adder": diagramOfHalfAdder,
  "full-adder": diagramOfFullAdder,
  "neg8": diagramOfNeg8,
  "zero8": diagramOfZero8,
  "selector8": diagramOfSelector8,
  "add8": diagramOfAdd8,
  "inc8": diagramOfInc8,
  "sub8": diagramOfSub8,
  "logic8": diagramOfLogic8,
  "arith8": diagramOfArith8,
  "alu8": diagramOfAlu8,
  "cond8": diagramOfCond8,
  "sr-latch": diagramOfSrLatch,
  "d-latch": diagramOfDLatch,
  "dff": diagramOfDff,
  "register-bit": diagramOfRegisterBit,
  "register8": diagramOfRegister8,
  "counter8": diagramOfCounter8,
  "ram4": diagramOfRam4,
  "control8": diagramOfControl8,
  "cpu8": diagramOfCpu8,
  "all-four": diagramOfAllFour,
  "swap": diagramOfSwap,
  "logic-slices": diagramOfLogicSlices,
  "toggle": diagramOfToggle,
  "shared-pulse": diagramOfSharedPulse,
  "ring": diagramOfRing,
  "delay-line": diagramOfDelayLine,
  "serial-inc": diagramOfSerialInc,
};
