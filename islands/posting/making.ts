// The page's side of making a picture.
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { jobsIn } from "../../lib/browser/worker.ts";
import { marksFor, nameOfMark } from "../../lib/game/medals.ts";
import { area, type Part } from "../../lib/game/model.ts";
import { JobFailed, type Jobs } from "../../lib/jobs/jobs.ts";
import { app } from "../kit/app.ts";
import { pageUrl } from "../kit/links.ts";
import { text } from "../kit/text.ts";
import type { PostingJobs } from "./jobs.ts";
import type { Subject } from "./subject.ts";

export const postingJobs: Jobs<PostingJobs> = jobsIn(() =>
  new Worker(new URL("./posting.worker.ts", import.meta.url), { type: "module" })
);

export const credit = (): string => `Relay to CPU · ${location.host}${pageUrl().replace(/\/$/, "")}`;

/** Only a board that passes has a mark. */
export function subjectOf(part: Part, title: string, passes: boolean): Subject {
  const stage = app.stages.find(part.stageId);
  const mark = stage && passes ? marksFor(stage, area(part.design)).at(-1) : undefined;
  return {
    part,
    title,
    definition: stage?.source?.definition,
    mark: mark && nameOfMark(text.value.shell.medals, mark),
  };
}

export type Making =
  | { state: "working"; done?: number }
  | { state: "cancelled" | "failed" }
  | { state: "made"; file: File };

export type Make = (signal: AbortSignal, onProgress: (done: number) => void) => Promise<File | undefined>;

export interface Maker {
  making: Signal<Making>;
  start(): void;
  cancel(): void;
}

/** Starts at once, because the share sheet opens only straight after a press: the file has to be ready by then. */
export function useMaker(make: Make): Maker {
  const making = useSignal<Making>({ state: "working" });
  const maker = useMemo(() => {
    let stop = new AbortController();
    async function start(): Promise<void> {
      stop = new AbortController();
      making.value = { state: "working" };
      try {
        const file = await make(stop.signal, (done) => making.value = { state: "working", done });
        if (file) making.value = { state: "made", file };
      } catch (error) {
        if (!(error instanceof JobFailed)) throw error;
        making.value = { state: "failed" };
      }
    }
    function cancel(): void {
      stop.abort();
      making.value = { state: "cancelled" };
    }
    return { making, start, cancel };
  }, []);
  useEffect(() => {
    void maker.start();
    return maker.cancel;
  }, []);
  return maker;
}

/** An address for a picture, which lasts for as long as it is shown. */
export function useObjectUrl(blob: Blob | undefined): string | undefined {
  const url = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  return url;
}
