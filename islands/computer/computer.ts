import { Computer } from "../../lib/app/computer/computer.ts";
import { jobsIn } from "../../lib/browser/worker.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { findReference, referenceId } from "../../stages/references.ts";
import { app } from "../kit/app.ts";
import { tableOf } from "../kit/text.ts";

export const computer: Computer = new Computer(app, {
  jobs: jobsIn(() => new Worker(new URL("../computer.worker.ts", import.meta.url), { type: "module" })),
  ourCpu: (kind) => findReference(referenceId(kind, app.stages.cpu.id))!,
  ourParts: findReference,
  text: () => tableOf(COMPUTER_TEXT),
});
