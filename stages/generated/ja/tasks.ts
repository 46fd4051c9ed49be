// Written by `npm run records`. Don't edit.
import type { Task } from "../../text.ts";
import taskOfNot from "../../not/ja/task.ts";
import taskOfNand from "../../nand/ja/task.ts";
import taskOfAnd from "../../and/ja/task.ts";
import taskOfOr from "../../or/ja/task.ts";
import taskOfXor from "../../xor/ja/task.ts";
import taskOfSelector from "../../selector/ja/task.ts";
import taskOfSwitch from "../../switch/ja/task.ts";
import taskOfHalfAdder from "../../half-adder/ja/task.ts";
import taskOfFullAdder from "../../full-adder/ja/task.ts";
import taskOfNeg8 from "../../neg8/ja/task.ts";
import taskOfZero8 from "../../zero8/ja/task.ts";
import taskOfSelector8 from "../../selector8/ja/task.ts";
import taskOfAdd8 from "../../add8/ja/task.ts";
import taskOfInc8 from "../../inc8/ja/task.ts";
import taskOfSub8 from "../../sub8/ja/task.ts";
import taskOfLogic8 from "../../logic8/ja/task.ts";
import taskOfArith8 from "../../arith8/ja/task.ts";
import taskOfAlu8 from "../../alu8/ja/task.ts";
import taskOfCond8 from "../../cond8/ja/task.ts";
import taskOfSrLatch from "../../sr-latch/ja/task.ts";
import taskOfDLatch from "../../d-latch/ja/task.ts";
import taskOfDff from "../../dff/ja/task.ts";
import taskOfRegisterBit from "../../register-bit/ja/task.ts";
import taskOfRegister8 from "../../register8/ja/task.ts";
import taskOfCounter8 from "../../counter8/ja/task.ts";
import taskOfRam4 from "../../ram4/ja/task.ts";
import taskOfControl8 from "../../control8/ja/task.ts";
import taskOfCpu8 from "../../cpu8/ja/task.ts";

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
