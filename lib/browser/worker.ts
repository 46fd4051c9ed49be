import { expose, wrap } from "comlink";
import { Jobs, type JobServer, jobServer, type JobTable } from "../jobs/jobs.ts";

/** Called by a worker's script. */
export function serveJobs(table: JobTable): void {
  expose(jobServer(table, () => performance.now()));
}

export function jobsIn<Table extends JobTable>(startWorker: () => Worker): Jobs<Table> {
  return new Jobs(() => {
    const worker = startWorker();
    const lost = new Promise<never>((_, reject) =>
      worker.addEventListener("error", (event) => {
        worker.terminate();
        reject(event);
      })
    );
    return { server: wrap<JobServer>(worker), lost };
  });
}
