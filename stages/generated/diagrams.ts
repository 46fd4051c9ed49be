// Written by `npm run records`. Don't edit.
import notDiagram from "../not/diagram.ts";
import nandDiagram from "../nand/diagram.ts";
import andDiagram from "../and/diagram.ts";
import orDiagram from "../or/diagram.ts";
import xorDiagram from "../xor/diagram.ts";
import selectorDiagram from "../selector/diagram.ts";
import switchDiagram from "../switch/diagram.ts";
import halfAdderDiagram from "../half-adder/diagram.ts";
import fullAdderDiagram from "../full-adder/diagram.ts";
import neg8Diagram from "../neg8/diagram.ts";
import zero8Diagram from "../zero8/diagram.ts";
import selector8Diagram from "../selector8/diagram.ts";
import add8Diagram from "../add8/diagram.ts";
import inc8Diagram from "../inc8/diagram.ts";
import sub8Diagram from "../sub8/diagram.ts";
import logic8Diagram from "../logic8/diagram.ts";
import arith8Diagram from "../arith8/diagram.ts";
import alu8Diagram from "../alu8/diagram.ts";
import cond8Diagram from "../cond8/diagram.ts";
import srLatchDiagram from "../sr-latch/diagram.ts";
import dLatchDiagram from "../d-latch/diagram.ts";
import dffDiagram from "../dff/diagram.ts";
import registerBitDiagram from "../register-bit/diagram.ts";
import register8Diagram from "../register8/diagram.ts";
import counter8Diagram from "../counter8/diagram.ts";
import ram4Diagram from "../ram4/diagram.ts";
import control8Diagram from "../control8/diagram.ts";
import cpu8Diagram from "../cpu8/diagram.ts";

export const DIAGRAMS: Record<string, string> = {
  "not": notDiagram,
  "nand": nandDiagram,
  "and": andDiagram,
  "or": orDiagram,
  "xor": xorDiagram,
  "selector": selectorDiagram,
  "switch": switchDiagram,
  "half-adder": halfAdderDiagram,
  "full-adder": fullAdderDiagram,
  "neg8": neg8Diagram,
  "zero8": zero8Diagram,
  "selector8": selector8Diagram,
  "add8": add8Diagram,
  "inc8": inc8Diagram,
  "sub8": sub8Diagram,
  "logic8": logic8Diagram,
  "arith8": arith8Diagram,
  "alu8": alu8Diagram,
  "cond8": cond8Diagram,
  "sr-latch": srLatchDiagram,
  "d-latch": dLatchDiagram,
  "dff": dffDiagram,
  "register-bit": registerBitDiagram,
  "register8": register8Diagram,
  "counter8": counter8Diagram,
  "ram4": ram4Diagram,
  "control8": control8Diagram,
  "cpu8": cpu8Diagram,
};
