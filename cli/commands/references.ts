import type { Command } from "commander";
import { makeSave } from "../../lib/save/make-file.ts";
import { asBorrowed } from "../../lib/save/save.ts";
import { REFERENCES } from "../../stages/references.ts";

export function addReferences(program: Command): void {
  program.command("references")
    .description("print a save that holds the par and record board of every stage")
    .action(() => console.log(makeSave(asBorrowed(REFERENCES), new Map())));
}
