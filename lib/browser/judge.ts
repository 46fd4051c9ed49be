import { type Remote, wrap } from "comlink";
import type { Part } from "../game/model.ts";
import type { Progress, Report } from "../game/verify/report.ts";
import type { PackStage } from "../packs/pack.ts";

/** A board to verify, as a part, with every part inside it. */
export interface Case {
  part: Part;
  inside: Part[];
  /** For a stage of a pack. */
  definition?: PackStage;
}

/** The worker does one slice per call, so a case is dropped simply by not asking for the next. */
export interface Verifier {
  open(id: number, board: Case): void;
  advance(id: number): { progress: Progress } | { report: Report };
  close(id: number): void;
}

export class Judge {
  readonly #verifier: Remote<Verifier>;
  #cases = 0;

  constructor(worker: Worker) {
    this.#verifier = wrap(worker);
  }

  /** Resolves to undefined once `signal` is aborted, and reports no progress after that. */
  async judge(
    board: Case,
    signal?: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<Report | undefined> {
    const id = this.#cases++;
    void this.#verifier.open(id, board);
    try {
      for (;;) {
        const slice = await this.#verifier.advance(id);
        if (signal?.aborted) return undefined;
        if ("report" in slice) return slice.report;
        onProgress?.(slice.progress);
      }
    } finally {
      void this.#verifier.close(id);
    }
  }
}
