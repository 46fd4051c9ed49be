import { expose } from "comlink";
import type { Case, Verifier } from "../lib/browser/judge.ts";
import { Expander } from "../lib/game/circuit.ts";
import { lookupIn } from "../lib/game/model.ts";
import type { Progress, Report, Work } from "../lib/game/verify/report.ts";
import { verifyInSlices } from "../lib/game/verify/verify.ts";
import { stageOfPack } from "../lib/packs/behaviour.ts";
import { findStage } from "../stages/index.ts";

const SLICE_MS = 25;

function* work({ part, inside, definition }: Case): Work<Report, Progress> {
  return yield* verifyInSlices(
    definition ? stageOfPack(part.stageId, definition) : findStage(part.stageId),
    new Expander(lookupIn(inside)).part(part),
  );
}

const open = new Map<number, Work<Report, Progress>>();

const verifier: Verifier = {
  open: (id, board) => void open.set(id, work(board)),
  close: (id) => void open.delete(id),
  advance(id) {
    const end = performance.now() + SLICE_MS;
    for (;;) {
      const { done, value } = open.get(id)!.next();
      if (done) return { report: value };
      if (performance.now() > end) return { progress: value };
    }
  },
};

expose(verifier);
