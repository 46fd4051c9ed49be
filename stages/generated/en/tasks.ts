// Written by `npm run records`. Don't edit.
import type { Task } from "../../text.ts";
import notTask from "../../not/en/task.ts";
import nandTask from "../../nand/en/task.ts";
import andTask from "../../and/en/task.ts";
import orTask from "../../or/en/task.ts";
import xorTask from "../../xor/en/task.ts";
import selectorTask from "../../selector/en/task.ts";
import switchTask from "../../switch/en/task.ts";
import halfAdderTask from "../../half-adder/en/task.ts";
import fullAdderTask from "../../full-adder/en/task.ts";
import neg8Task from "../../neg8/en/task.ts";
import zero8Task from "../../zero8/en/task.ts";
import selector8Task from "../../selector8/en/task.ts";
import add8Task from "../../add8/en/task.ts";
import inc8Task from "../../inc8/en/task.ts";
import sub8Task from "../../sub8/en/task.ts";
import logic8Task from "../../logic8/en/task.ts";
import arith8Task from "../../arith8/en/task.ts";
import alu8Task from "../../alu8/en/task.ts";
import cond8Task from "../../cond8/en/task.ts";
import srLatchTask from "../../sr-latch/en/task.ts";
import dLatchTask from "../../d-latch/en/task.ts";
import dffTask from "../../dff/en/task.ts";
import registerBitTask from "../../register-bit/en/task.ts";
import register8Task from "../../register8/en/task.ts";
import counter8Task from "../../counter8/en/task.ts";
import ram4Task from "../../ram4/en/task.ts";
import control8Task from "../../control8/en/task.ts";
import cpu8Task from "../../cpu8/en/task.ts";

export const TASKS: Record<string, Task> = {
  "not": notTask,
  "nand": nandTask,
  "and": andTask,
  "or": orTask,
  "xor": xorTask,
  "selector": selectorTask,
  "switch": switchTask,
  "half-adder": halfAdderTask,
  "full-adder": fullAdderTask,
  "neg8": neg8Task,
  "zero8": zero8Task,
  "selector8": selector8Task,
  "add8": add8Task,
  "inc8": inc8Task,
  "sub8": sub8Task,
  "logic8": logic8Task,
  "arith8": arith8Task,
  "alu8": alu8Task,
  "cond8": cond8Task,
  "sr-latch": srLatchTask,
  "d-latch": dLatchTask,
  "dff": dffTask,
  "register-bit": registerBitTask,
  "register8": register8Task,
  "counter8": counter8Task,
  "ram4": ram4Task,
  "control8": control8Task,
  "cpu8": cpu8Task,
};
