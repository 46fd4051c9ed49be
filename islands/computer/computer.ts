import { Computer } from "../../lib/app/computer/computer.ts";
import { COMPUTER_TEXT } from "../../lib/i18n/generated/computer.ts";
import { findReference, referenceId } from "../../stages/references.ts";
import { app } from "../kit/app.ts";
import { tableOf } from "../kit/text.ts";
import { computerWorker } from "./worker.ts";

export const computer: Computer = new Computer(app, {
  jobs: computerWorker,
  ourCpu: (kind) => findReference(referenceId(kind, app.stages.cpu.id))!,
  ourParts: findReference,
  text: () => tableOf(COMPUTER_TEXT),
});
