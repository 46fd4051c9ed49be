// Usage: main.ts [GROUP...], where a group is a file in groups/
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, type Group, meetsGoal } from "./measure.ts";

const FOLDER = new URL("groups/", import.meta.url);
const known = readdirSync(FOLDER).map((file) => file.replace(/\.ts$/, "")).sort();
const unknown = Deno.args.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark group "${unknown}". The groups are ${known.join(", ")}.`);
  Deno.exit(2);
}

if (Deno.args.length === 1) {
  const [name] = Deno.args;
  console.log(`\n== ${name}`);
  const group: Group = (await import(new URL(`${name}.ts`, FOLDER).href)).default;
  for (const figure of await group()) {
    console.log(describe(figure));
    if (!meetsGoal(figure)) Deno.exitCode = 1;
  }
} else {
  // A process for each group, so that none gains from the warm code or suffers from the garbage of another.
  for (const name of Deno.args.length ? Deno.args : known) {
    const args = ["run", "--allow-all", import.meta.filename!, name];
    if (spawnSync(Deno.execPath(), args, { stdio: "inherit" }).status !== 0) Deno.exitCode = 1;
  }
}
