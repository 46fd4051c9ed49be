// Written by `npm run records`. Don't edit.
import type { Task } from "../../text.ts";
import notTask from "../../not/ja/task.ts";
import nandTask from "../../nand/ja/task.ts";
import andTask from "../../and/ja/task.ts";
import orTask from "../../or/ja/task.ts";
import xorTask from "../../xor/ja/task.ts";
import selectorTask from "../../selector/ja/task.ts";
import switchTask from "../../switch/ja/task.ts";
import halfAdderTask from "../../half-adder/ja/task.ts";
import fullAdderTask from "../../full-adder/ja/task.ts";
import neg8Task from "../../neg8/ja/task.ts";
import zero8Task from "../../zero8/ja/task.ts";
import selector8Task from "../../selector8/ja/task.ts";
import add8Task from "../../add8/ja/task.ts";
import inc8Task from "../../inc8/ja/task.ts";
import sub8Task from "../../sub8/ja/task.ts";
import logic8Task from "../../logic8/ja/task.ts";
import arith8Task from "../../arith8/ja/task.ts";
import alu8Task from "../../alu8/ja/task.ts";
import cond8Task from "../../cond8/ja/task.ts";
import srLatchTask from "../../sr-latch/ja/task.ts";
import dLatchTask from "../../d-latch/ja/task.ts";
import dffTask from "../../dff/ja/task.ts";
import registerBitTask from "../../register-bit/ja/task.ts";
import register8Task from "../../register8/ja/task.ts";
import counter8Task from "../../counter8/ja/task.ts";
import ram4Task from "../../ram4/ja/task.ts";
import control8Task from "../../control8/ja/task.ts";
import cpu8Task from "../../cpu8/ja/task.ts";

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
