// The game loads this file only when a player asks for a hint.
import type { Hints } from "./hints.ts";
import not from "./not/hints.ts";
import nand from "./nand/hints.ts";
import and from "./and/hints.ts";
import or from "./or/hints.ts";
import xor from "./xor/hints.ts";
import selector from "./selector/hints.ts";
import switchHints from "./switch/hints.ts";
import halfAdder from "./half-adder/hints.ts";
import fullAdder from "./full-adder/hints.ts";
import neg8 from "./neg8/hints.ts";
import zero8 from "./zero8/hints.ts";
import selector8 from "./selector8/hints.ts";
import add8 from "./add8/hints.ts";
import inc8 from "./inc8/hints.ts";
import sub8 from "./sub8/hints.ts";
import logic8 from "./logic8/hints.ts";
import arith8 from "./arith8/hints.ts";
import alu8 from "./alu8/hints.ts";
import cond8 from "./cond8/hints.ts";
import srLatch from "./sr-latch/hints.ts";
import dLatch from "./d-latch/hints.ts";
import dff from "./dff/hints.ts";
import registerBit from "./register-bit/hints.ts";
import register8 from "./register8/hints.ts";
import counter8 from "./counter8/hints.ts";
import ram4 from "./ram4/hints.ts";
import control8 from "./control8/hints.ts";
import cpu8 from "./cpu8/hints.ts";

export const HINTS: Record<string, Hints> = {
  not,
  nand,
  and,
  or,
  xor,
  selector,
  "switch": switchHints,
  "half-adder": halfAdder,
  "full-adder": fullAdder,
  neg8,
  zero8,
  selector8,
  add8,
  inc8,
  sub8,
  logic8,
  arith8,
  alu8,
  cond8,
  "sr-latch": srLatch,
  "d-latch": dLatch,
  dff,
  "register-bit": registerBit,
  register8,
  counter8,
  ram4,
  control8,
  cpu8,
};
