import process from "node:process";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addServe } from "./commands/serve.ts";
import { addVerify } from "./commands/verify.ts";
import { CommandError, EXIT_TROUBLE } from "./exit.ts";
import { printable } from "./terminal.ts";

const program = new Command("relay-cpu")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

for (const addCommand of [addVerify, addServe]) addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message, but would exit with the code of a failed part.
    process.exitCode = error.exitCode && EXIT_TROUBLE;
  } else {
    console.error(error instanceof CommandError ? `relay-cpu: ${printable(error.message)}` : error);
    process.exitCode = EXIT_TROUBLE;
  }
}
