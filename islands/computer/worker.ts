import { jobsIn } from "../../lib/browser/worker.ts";
import type { ComputerJobs } from "../../lib/computer/jobs.ts";
import type { Jobs } from "../../lib/jobs/jobs.ts";

/** It starts with its first job, and holds one machine. */
export const computerWorker: Jobs<ComputerJobs> = jobsIn(() =>
  new Worker(new URL("../computer.worker.ts", import.meta.url), { type: "module" })
);
