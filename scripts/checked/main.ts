// Records what is checked, unless that has changed under the same `RULES_VERSION`.
import { writeFileSync } from "node:fs";
import { changesBetween, CHECKED_FILE, checkedAsRecorded, checkedNow } from "./checked.ts";

const recorded = checkedAsRecorded(), now = checkedNow(), changes = changesBetween(recorded, now);
if (changes.length && now.rulesVersion <= recorded.rulesVersion) {
  console.error(`Raise RULES_VERSION first, since these have changed:\n${changes.join("\n")}`);
  Deno.exit(1);
}
writeFileSync(CHECKED_FILE, JSON.stringify(now, null, 2) + "\n");
