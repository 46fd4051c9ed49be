import type { Command } from "commander";
import { spell } from "../../lib/computer/instruction-set.ts";
import { PROGRAM_HELP, readProgram } from "../read-program.ts";

const hex = (byte: number): string => byte.toString(16).padStart(2, "0");

export function addAsm(program: Command): void {
  program.command("asm")
    .description("print a program's bytes in hex")
    .argument("<program>", PROGRAM_HELP)
    .option("--list", "print assembly, with each instruction's address and byte")
    .action(async (path: string, { list }: { list?: boolean }) => {
      const bytes = [...await readProgram(path)];
      console.log(
        list
          ? bytes.map((byte, address) => `${spell(byte).padEnd(20)}; ${address}: ${hex(byte)}`).join("\n")
          : bytes.map(hex).join(" "),
      );
    });
}
