import { gameJobs } from "../lib/app/game-jobs.ts";
import { serveJobs } from "../lib/browser/worker.ts";
import { STAGES } from "../stages/main-path.ts";

serveJobs(
  gameJobs(async (id) =>
    STAGES.find((stage) => stage.id === id) ?? (await import("../stages/index.ts")).findStage(id)
  ),
);
