import { serveJobs } from "../lib/browser/worker.ts";
import { computerJobs } from "../lib/computer/jobs.ts";
import { Specification } from "../lib/game/stage.ts";
import cpu8 from "../stages/cpu8/stage.ts";

serveJobs(computerJobs(new Specification(cpu8), () => performance.now()));
