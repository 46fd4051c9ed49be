import type { JSX } from "preact";
import { pins } from "../../../lib/game/pins.ts";
import { FINAL_STAGE } from "../../../stages/index.ts";
import { Diagram } from "./Diagram.tsx";

const block = (name: string, inputs: string, outputs: string) => ({
  name,
  inputs: pins(inputs),
  outputs: pins(outputs),
});

/** Simpler than the stages of these names: one wire stands for all the control lines. */
const BLOCKS = new Map([
  ["control", block("CONTROL UNIT", "i:8", "w out")],
  ["alu", block("ALU", "A:8 D:8 M:8", "out:8")],
  ["a", block("A", "result:8 i:8 control", "q:8")],
  ["d", block("D", "result:8 control", "q:8")],
  ["condition", block("CONDITION", "D:8 M:8 control", "out")],
  ["pc", block("PC", "A:8 jump", "q:8")],
]);

const SCHEMATIC = `
  control(i w out=control)
  alu(A=addr D=data M=m out=result)
  a(result i control q=addr)
  d(result control q=data)
  condition(D=data M=m control out=jump)
  pc(A=addr jump q=pc)
`;

/** What depends on what in the CPU. How to wire it is left to the hints. */
export function DiagramOfCpu(): JSX.Element {
  return <Diagram source={SCHEMATIC} stage={FINAL_STAGE} findBlock={(id) => BLOCKS.get(id)} />;
}
