// Written by `npm run records`. Don't edit.
import type { Task } from "../../text.ts";
import taskOfNot from "../../not/en/task.ts";
import taskOfNand from "../../nand/en/task.ts";
import taskOfAnd from "../../and/en/task.ts";
import taskOfOr from "../../or/en/task.ts";
import taskOfXor from "../../xor/en/task.ts";
import taskOfSelector from "../../selector/en/task.ts";
import taskOfSwitch from "../../switch/en/task.ts";
import taskOfHalfAdder from "../../half-adder/en/task.ts";
import taskOfFullAdder from "../../full-adder/en/task.ts";
import taskOfNeg8 from "../../neg8/en/task.ts";
import taskOfZero8 from "../../zero8/en/task.ts";
import taskOfSelector8 from "../../selector8/en/task.ts";
import taskOfAdd8 from "../../add8/en/task.ts";
import taskOfInc8 from "../../inc8/en/task.ts";
import taskOfSub8 from "../../sub8/en/task.ts";
import taskOfLogic8 from "../../logic8/en/task.ts";
import taskOfArith8 from "../../arith8/en/task.ts";
import taskOfAlu8 from "../../alu8/en/task.ts";
import taskOfCond8 from "../../cond8/en/task.ts";
import taskOfSrLatch from "../../sr-latch/en/task.ts";
import taskOfDLatch from "../../d-latch/en/task.ts";
import taskOfDff from "../../dff/en/task.ts";
import taskOfRegisterBit from "../../register-bit/en/task.ts";
import taskOfRegister8 from "../../register8/en/task.ts";
import taskOfCounter8 from "../../counter8/en/task.ts";
import taskOfRam4 from "../../ram4/en/task.ts";
import taskOfControl8 from "../../control8/en/task.ts";
import taskOfCpu8 from "../../cpu8/en/task.ts";

export const TASKS: Record<string, Task> = {
  "not": taskOfNot,
  "nand": taskOfNand,
  "and": taskOfAnd,
  "or": taskOfOr,
  "xor": taskOfXor,
  "selector": taskOfSelector,
  "switch": taskOfSwitch,
  "half-adder": taskOfHalfAdder,
  "full-adder": taskOfFullAdder,
  "neg8": taskOfNeg8,
  "zero8": taskOfZero8,
  "selector8": taskOfSelector8,
  "add8": taskOfAdd8,
  "inc8": taskOfInc8,
  "sub8": taskOfSub8,
  "logic8": taskOfLogic8,
  "arith8": taskOfArith8,
  "alu8": taskOfAlu8,
  "cond8": taskOfCond8,
  "sr-latch": taskOfSrLatch,
  "d-latch": taskOfDLatch,
  "dff": taskOfDff,
  "register-bit": taskOfRegisterBit,
  "register8": taskOfRegister8,
  "counter8": taskOfCounter8,
  "ram4": taskOfRam4,
  "control8": taskOfControl8,
  "cpu8": taskOfCpu8,
};
