// The game, in this browser. It is the only state that pages share: views read its signals and call its methods.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { App } from "../../lib/app/app.ts";
import { openArchive } from "../../lib/browser/archive.ts";
import { openStorage, openTabStorage, persistence } from "../../lib/browser/storage.ts";
import { jobsIn } from "../../lib/browser/worker.ts";
import { STAGES } from "../../stages/main-path.ts";
import { WORKBENCH } from "../../stages/workbench.ts";
import { load } from "./lazy.tsx";

export const app: App = new App({
  catalogue: {
    stages: STAGES,
    workbench: WORKBENCH,
    loadExtras: () => load(async () => (await import("../../stages/extras.ts")).EXTRAS),
  },
  // The build renders each page with no save.
  ...import.meta.env.SSR ? {} : { storage: openStorage(), tabStorage: openTabStorage() },
  snapshots: openArchive("", "snapshots"),
  bin: openArchive("-bin", "bin"),
  persistence,
  jobs: jobsIn(() => new Worker(new URL("../game.worker.ts", import.meta.url), { type: "module" })),
  loadExplainer: () => load(() => import("../../lib/game/explain/explainer.ts")),
  clock: {
    now: () => Date.now(),
    after(ms, task) {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
  },
  // Not `randomUUID`, which is missing when a classroom serves the game over plain HTTP.
  newId: () => bytesToHex(randomBytes(16)),
});
