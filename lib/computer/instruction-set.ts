import { signed } from "../game/pins.ts";

/** By `u o1 o0`. */
export const OPERATIONS = ["x + y", "x + 1", "x - y", "x - 1", "x & y", "x | y", "x ^ y", "~x"] as const;
/** By `s1 s0`. */
export const SOURCES = [["A", "D"], ["A", "M"], ["D", "A"], ["0", "M"]] as const;
/** By `lt eq gt`. */
export const CONDITIONS = ["never", ">", "==", ">=", "<", "!=", "<=", "always"] as const;

export type Instruction =
  | { kind: "constant"; value: number }
  | { kind: "compute"; sources: number; operation: number; into: "A" | "D" }
  | { kind: "jump"; condition: number; on: "D" | "M" }
  | { kind: "store" }
  | { kind: "halt" };

export function decode(byte: number): Instruction {
  if (byte < 0x80) return { kind: "constant", value: byte };
  if (byte < 0xc0) {
    return { kind: "compute", sources: byte >> 4 & 3, operation: byte >> 1 & 7, into: byte & 1 ? "D" : "A" };
  }
  if (byte < 0xe0) return { kind: "jump", condition: byte >> 2 & 7, on: byte & 2 ? "M" : "D" };
  return { kind: byte < 0xf0 ? "store" : "halt" };
}

export function encode(instruction: Instruction): number {
  switch (instruction.kind) {
    case "constant":
      return instruction.value;
    case "compute":
      return 0x80 | instruction.sources << 4 | instruction.operation << 1 |
        (instruction.into === "D" ? 1 : 0);
    case "jump":
      return 0xc0 | instruction.condition << 2 | (instruction.on === "M" ? 2 : 0);
    case "store":
      return 0xe0;
    case "halt":
      return 0xf0;
  }
}

export function spellOperation({ sources, operation }: { sources: number; operation: number }): string {
  const [x, y] = SOURCES[sources];
  return OPERATIONS[operation].replace("x", x).replace("y", y);
}

/** An instruction as a line of assembly, such as `D = D - 1`. */
export function spell(byte: number): string {
  const instruction = decode(byte);
  switch (instruction.kind) {
    case "constant":
      return `A = ${instruction.value}`;
    case "compute":
      return `${instruction.into} = ${spellOperation(instruction)}`;
    case "jump": {
      const condition = CONDITIONS[instruction.condition];
      if (condition === "never") return "nop";
      return condition === "always" ? "goto A" : `if ${instruction.on} ${condition} 0 goto A`;
    }
    case "store":
      return "M = D";
    case "halt":
      return "halt";
  }
}

export function operate(operation: number, x: number, y: number): number {
  switch (operation) {
    case 0:
      return x + y & 0xff;
    case 1:
      return x + 1 & 0xff;
    case 2:
      return x - y & 0xff;
    case 3:
      return x - 1 & 0xff;
    case 4:
      return x & y;
    case 5:
      return x | y;
    case 6:
      return x ^ y;
    default:
      return x ^ 0xff;
  }
}

export function holds(condition: number, byte: number): boolean {
  return (condition & (signed(byte) < 0 ? 4 : byte === 0 ? 2 : 1)) !== 0;
}
