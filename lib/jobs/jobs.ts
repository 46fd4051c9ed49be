// The one way to run long work beside the page: in slices, with progress, cancelling and errors.
// The worker does one slice for each call, so a job is dropped simply by not asking for the next.
import type { Work } from "../game/verify/report.ts";

/** Short enough for a cancel or a key to be felt at once. */
export const SLICE_MS = 20;

/** A job may be async so that it can load its code first. */
type Job<Input, Result, Update> = (input: Input) => Work<Result, Update> | Promise<Work<Result, Update>>;
export type JobTable = Record<string, Job<never, unknown, unknown>>;

type InputOf<J> = J extends Job<infer Input, unknown, unknown> ? Input : never;
type ResultOf<J> = J extends Job<never, infer Result, unknown> ? Result : never;
type UpdateOf<J> = J extends Job<never, unknown, infer Update> ? Update : never;

type Slice = { update: unknown } | { result: unknown };

/** The worker's side. */
export interface JobServer {
  /** Does the first slice too, so that a short job takes one message. */
  start(id: number, name: string, input: unknown): Promise<Slice>;
  advance(id: number): Promise<Slice>;
  drop(id: number): void;
}

export function jobServer(table: JobTable, now: () => number): JobServer {
  const open = new Map<number, Work<unknown, unknown>>();
  function slice(id: number): Slice {
    const work = open.get(id)!, end = now() + SLICE_MS;
    open.delete(id);
    for (;;) {
      const { done, value } = work.next();
      if (done) return { result: value };
      if (now() <= end) continue;
      open.set(id, work);
      return { update: value };
    }
  }
  return {
    async start(id, name, input) {
      open.set(id, await table[name](input as never));
      return slice(id);
    },
    advance: (id) => Promise.resolve(id).then(slice),
    drop(id) {
      open.delete(id);
    },
  };
}

export interface Connection {
  server: JobServer;
  /** Rejects if the worker doesn't load, or dies. */
  lost: Promise<never>;
}

export interface JobOptions<Update> {
  signal?: AbortSignal;
  onProgress?(update: Update): void;
}

/** The job could not be done: the worker didn't load, or the job threw. */
export class JobFailed extends Error {}

/** The page's side. It connects when the first job comes, and again after losing the worker. */
export class Jobs<Table extends JobTable> {
  readonly #waiting = new Set<(cause: unknown) => void>();
  #server?: JobServer;
  #started = 0;

  constructor(readonly connect: () => Connection) {}

  /** Resolves to undefined once `signal` is aborted, and reports no progress after that. */
  async run<Name extends keyof Table & string>(
    name: Name,
    input: InputOf<Table[Name]>,
    { signal, onProgress }: JobOptions<UpdateOf<Table[Name]>> = {},
  ): Promise<ResultOf<Table[Name]> | undefined> {
    const id = this.#started++;
    try {
      const server = this.#server ??= this.#connected();
      let slice = await this.#unlessLost(server.start(id, name, input));
      while (!signal?.aborted) {
        if ("result" in slice) return slice.result as ResultOf<Table[Name]>;
        onProgress?.(slice.update as UpdateOf<Table[Name]>);
        slice = await this.#unlessLost(server.advance(id));
      }
      server.drop(id);
    } catch (cause) {
      if (!signal?.aborted) throw new JobFailed(name, { cause });
    }
  }

  /** Later jobs go to a new worker, as one that failed to load a script never asks for it again. */
  reconnect(): void {
    this.#server = undefined;
  }

  #connected(): JobServer {
    const { server, lost } = this.connect();
    lost.catch((cause) => {
      this.#server = undefined;
      for (const fail of this.#waiting) fail(cause);
      this.#waiting.clear();
    });
    return server;
  }

  /** Not a race with `lost`, which would hold on to every slice for as long as the worker lives. */
  #unlessLost(answer: Promise<Slice>): Promise<Slice> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }
}
