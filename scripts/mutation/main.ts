// `npm run mutate`: see docs/strength.md.
import { Command, Option } from "commander";
import { lookupIn } from "../../lib/game/model.ts";
import { readFixture } from "../../lib/game/testing/fixtures.ts";
import { netlistFrom } from "../../lib/game/testing/netlists.ts";
import { finish } from "../../lib/game/verify/report.ts";
import { prove } from "../../lib/prove/prove.ts";
import { findStage } from "../../stages/index.ts";
import { REFERENCES } from "../../stages/references.ts";
import { parseCount } from "../arguments.ts";
import { MUTATIONS } from "./mutants.ts";
import { membersOf, SLY_FAMILIES } from "./sly-boards.ts";
import { isSettled, type Selection, type Trial, tryMutants } from "./trial.ts";

const PARTS = [...readFixture("large").parts, ...REFERENCES], lookup = lookupIn(PARTS);
const FATES: Trial["kind"][] = ["fails", "exhausted", "refuted", "proved", "unproved"];

/** Prints what became of a board's mutants, and says whether all were settled. */
function mutate(id: string, selection: Selection): boolean {
  const { stageId, design } = lookup(id)!, stage = findStage(stageId)!;
  const trials: Trial[] = [];
  for (const trial of tryMutants(stage, design, lookup, selection)) {
    trials.push(trial);
    if (trial.kind === "fails" || trial.kind === "exhausted") continue;
    console.log(`  ${id}, ${trial.mutation} at ${trial.place}: ${trial.kind}`);
  }
  for (const [mutation, group] of Map.groupBy(trials, (trial) => trial.mutation)) {
    const counts = FATES.map((fate) => `${fate} ${group.filter(({ kind }) => kind === fate).length}`);
    console.log(`${id}, ${mutation}: ${group.length} mutants, ${counts.join(", ")}`);
  }
  return trials.every(isSettled);
}

/** Prints the sly boards that the proof alone does not refute, and says whether it refuted all. */
function trySlyBoards({ sample, seed }: Selection): boolean {
  return SLY_FAMILIES.map((family) => {
    const { spec } = family, members = membersOf(family, sample, seed);
    const missed = members.filter((n) =>
      finish(prove(spec, netlistFrom(spec, family.board(n)))).kind !== "fails"
    );
    console.log(`${family.name}: ${members.length} boards, ${missed.length} not refuted`, ...missed);
    return missed.length === 0;
  }).every(Boolean);
}

const program = new Command("npm run mutate --")
  .description("Break boards in small ways: each mutant must fail, or be proved right.")
  .argument("[boards...]", `any of ${PARTS.map(({ id }) => id).join(", ")}`, ["cpu"])
  .addOption(new Option("--mutations <kinds...>", "only these mutations").choices(MUTATIONS))
  .option("--sample <count>", "at most this many of each mutation or family", parseCount)
  .option("--seed <number>", "which sample", parseCount)
  .option("--sly", "try the sly boards in place of mutants");

program.action((ids: string[], options: Selection & { sly?: boolean }) => {
  const unknown = ids.find((id) => !lookup(id));
  if (unknown !== undefined) program.error(`There is no board "${unknown}". --help lists them.`);
  const settled = options.sly ? trySlyBoards(options) : ids.map((id) => mutate(id, options)).every(Boolean);
  Deno.exitCode = settled ? 0 : 1;
}).parse(Deno.args, { from: "user" });
