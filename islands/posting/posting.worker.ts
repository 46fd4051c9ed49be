import { serveJobs } from "../../lib/browser/worker.ts";
import { POSTING_JOBS } from "./jobs.ts";

serveJobs(POSTING_JOBS);
