import { decode, holds, operate, SOURCES } from "./instruction-set.ts";

export interface Registers {
  a: number;
  d: number;
  pc: number;
}

/** The registers after one instruction, where `m` is the word at A. A store is the caller's to carry out. */
export function execute({ a, d, pc }: Registers, byte: number, m: number): Registers {
  const instruction = decode(byte);
  const read = (source: string): number => source === "A" ? a : source === "D" ? d : source === "M" ? m : 0;
  const next = pc + 1 & 0xff;
  switch (instruction.kind) {
    case "constant":
      return { a: instruction.value, d, pc: next };
    case "compute": {
      const [x, y] = SOURCES[instruction.sources];
      const result = operate(instruction.operation, read(x), read(y));
      return instruction.into === "A" ? { a: result, d, pc: next } : { a, d: result, pc: next };
    }
    case "jump":
      return { a, d, pc: holds(instruction.condition, read(instruction.on)) ? a : next };
    case "store":
      return { a, d, pc: next };
    case "halt":
      return { a, d, pc };
  }
}

export const isStore = (byte: number): boolean => byte >> 4 === 0xe;
