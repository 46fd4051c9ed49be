import not_diagram from "../not/diagram.ts";
import nand_diagram from "../nand/diagram.ts";
import and_diagram from "../and/diagram.ts";
import or_diagram from "../or/diagram.ts";
import xor_diagram from "../xor/diagram.ts";
import selector_diagram from "../selector/diagram.ts";
import switch_diagram from "../switch/diagram.ts";
import half_adder_diagram from "../half-adder/diagram.ts";
import full_adder_diagram from "../full-adder/diagram.ts";
import neg8_diagram from "../neg8/diagram.ts";
import zero8_diagram from "../zero8/diagram.ts";
import selector8_diagram from "../selector8/diagram.ts";
import add8_diagram from "../add8/diagram.ts";
import inc8_diagram from "../inc8/diagram.ts";
import sub8_diagram from "../sub8/diagram.ts";
import logic8_diagram from "../logic8/diagram.ts";
import arith8_diagram from "../arith8/diagram.ts";
import alu8_diagram from "../alu8/diagram.ts";
import cond8_diagram from "../cond8/diagram.ts";
import sr_latch_diagram from "../sr-latch/diagram.ts";
import d_latch_diagram from "../d-latch/diagram.ts";
import dff_diagram from "../dff/diagram.ts";
import register_bit_diagram from "../register-bit/diagram.ts";
import register8_diagram from "../register8/diagram.ts";
import counter8_diagram from "../counter8/diagram.ts";
import ram4_diagram from "../ram4/diagram.ts";
import control8_diagram from "../control8/diagram.ts";
import cpu8_diagram from "../cpu8/diagram.ts";

export const DIAGRAMS: Record<string, string> = {
  "not": not_diagram,
  "nand": nand_diagram,
  "and": and_diagram,
  "or": or_diagram,
  "xor": xor_diagram,
  "selector": selector_diagram,
  "switch": switch_diagram,
  "half-adder": half_adder_diagram,
  "full-adder": full_adder_diagram,
  "neg8": neg8_diagram,
  "zero8": zero8_diagram,
  "selector8": selector8_diagram,
  "add8": add8_diagram,
  "inc8": inc8_diagram,
  "sub8": sub8_diagram,
  "logic8": logic8_diagram,
  "arith8": arith8_diagram,
  "alu8": alu8_diagram,
  "cond8": cond8_diagram,
  "sr-latch": sr_latch_diagram,
  "d-latch": d_latch_diagram,
  "dff": dff_diagram,
  "register-bit": register_bit_diagram,
  "register8": register8_diagram,
  "counter8": counter8_diagram,
  "ram4": ram4_diagram,
  "control8": control8_diagram,
  "cpu8": cpu8_diagram,
};
