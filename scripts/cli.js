// `relay-cpu` in a checkout: builds what the command needs from today's source, then runs it.
import process from "node:process";
import { buildCommandLine, buildSiteToServe, installPackages } from "./checkout.js";

installPackages();
buildCommandLine();
if (process.argv[2] === "serve") buildSiteToServe();

// npm runs scripts at the root, but file names are relative to where the command was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/cli/relay-cpu.js", import.meta.url).href);
