import type { Localised } from "../lib/i18n/language.ts";
import type { OurStage } from "./define.ts";
import not from "./not.ts";
import nand from "./nand.ts";
import and from "./and.ts";
import or from "./or.ts";
import xor from "./xor.ts";
import selector from "./selector.ts";
import switchStage from "./switch.ts";
import halfAdder from "./half-adder.ts";
import fullAdder from "./full-adder.ts";
import neg8 from "./neg8.ts";
import zero8 from "./zero8.ts";
import selector8 from "./selector8.ts";
import add8 from "./add8.ts";
import inc8 from "./inc8.ts";
import sub8 from "./sub8.ts";
import logic8 from "./logic8.ts";
import arith8 from "./arith8.ts";
import alu8 from "./alu8.ts";
import cond8 from "./cond8.ts";
import srLatch from "./sr-latch.ts";
import dLatch from "./d-latch.ts";
import dff from "./dff.ts";
import registerBit from "./register-bit.ts";
import register8 from "./register8.ts";
import counter8 from "./counter8.ts";
import ram4 from "./ram4.ts";
import control8 from "./control8.ts";
import cpu8 from "./cpu8.ts";

export interface Chapter {
  id: string;
  title: Localised;
  stages: OurStage[];
}

export const CHAPTERS: readonly Chapter[] = [
  { id: "gates", title: { en: "Gates", ja: "ゲート" }, stages: [not, nand, and, or, xor] },
  {
    id: "arithmetic",
    title: { en: "Arithmetic and switching", ja: "計算と切り替え" },
    stages: [selector, switchStage, halfAdder, fullAdder, neg8, zero8, selector8, add8, inc8, sub8],
  },
  { id: "alu", title: { en: "ALU", ja: "ALU" }, stages: [logic8, arith8, alu8, cond8] },
  {
    id: "memory",
    title: { en: "Memory", ja: "記憶" },
    stages: [srLatch, dLatch, dff, registerBit, register8, counter8, ram4],
  },
  { id: "cpu", title: { en: "CPU", ja: "CPU" }, stages: [control8, cpu8] },
];

export const STAGES: readonly OurStage[] = CHAPTERS.flatMap((chapter) => chapter.stages);

export const FIRST_STAGE: OurStage = not;

/** The stage whose best area is the overall score. */
export const FINAL_STAGE: OurStage = cpu8;

export const findStage = (id: string): OurStage | undefined => STAGES.find((stage) => stage.id === id);
