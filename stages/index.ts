import type { Localised } from "../lib/i18n/language.ts";
import type { OurStage } from "./define.ts";
import not from "./not/stage.ts";
import nand from "./nand/stage.ts";
import and from "./and/stage.ts";
import or from "./or/stage.ts";
import xor from "./xor/stage.ts";
import selector from "./selector/stage.ts";
import switchStage from "./switch/stage.ts";
import halfAdder from "./half-adder/stage.ts";
import fullAdder from "./full-adder/stage.ts";
import neg8 from "./neg8/stage.ts";
import zero8 from "./zero8/stage.ts";
import selector8 from "./selector8/stage.ts";
import add8 from "./add8/stage.ts";
import inc8 from "./inc8/stage.ts";
import sub8 from "./sub8/stage.ts";
import logic8 from "./logic8/stage.ts";
import arith8 from "./arith8/stage.ts";
import alu8 from "./alu8/stage.ts";
import cond8 from "./cond8/stage.ts";
import srLatch from "./sr-latch/stage.ts";
import dLatch from "./d-latch/stage.ts";
import dff from "./dff/stage.ts";
import registerBit from "./register-bit/stage.ts";
import register8 from "./register8/stage.ts";
import counter8 from "./counter8/stage.ts";
import ram4 from "./ram4/stage.ts";
import control8 from "./control8/stage.ts";
import cpu8 from "./cpu8/stage.ts";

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
