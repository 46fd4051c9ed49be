import { gameJobs } from "../lib/app/game-jobs.ts";
import { serveJobs } from "../lib/browser/worker.ts";
import { findStage } from "../stages/index.ts";

serveJobs(gameJobs(findStage));
