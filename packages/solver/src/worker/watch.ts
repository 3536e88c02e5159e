import type { Board } from "@slidewise/core";
import type { Answer, Status } from "@slidewise/portfolio";
import type { Progress } from "../search/drive.ts";
import { type Request, type Result, requestOf, resultOf, type SolveOptions } from "../search/request.ts";
import type { Helpers } from "./helpers.ts";
import { errorOf } from "./refusal.ts";
import { spareAnswer, withSpare } from "./spare-answer.ts";
import { after, type Thread } from "./thread.ts";

export interface Outcome extends Result {
  readonly ended: "finished" | "deadline" | "interrupted" | "crashed";
  /** What ended the worker, if it crashed. */
  readonly error?: string;
  /** Set by an app that keeps tables: whether it had some for this size and metric as the search began. */
  readonly tablesAtHand?: boolean;
}

/** As for `solve`, but only a name can cross to another thread. */
export interface WorkerOptions extends Omit<SolveOptions, "strategy" | "tables"> {
  readonly strategy?: string;
}

export interface Watching extends Pick<WorkerOptions, "strategy" | "signal" | "onProgress"> {
  /** How long the worker gets to stop by itself after the limit or the signal. Then it is closed. */
  readonly graceMs?: number;
  /** Those that were lent to the thread, if this search is to use its pool. */
  readonly helpers?: Helpers;
  /** For the worker's `Host.openTables`. */
  readonly cacheFolder?: string;
}

/** Has the thread solve the board. There is an answer by the time limit, or at the signal, whatever becomes of it. */
export async function watch(thread: Thread, board: Board, options: WorkerOptions & Watching = {}): Promise<Outcome> {
  return watchRequest(thread, requestOf(board, options), options);
}

export function watchRequest(thread: Thread, request: Request, watching: Watching): Promise<Outcome> {
  const { strategy, signal, onProgress, graceMs = 0, helpers, cacheFolder } = watching;
  if (signal?.aborted) return Promise.resolve(unaided(request, strategy, "interrupted"));
  if (!thread.isAlive) return Promise.resolve(unaided(request, strategy, "crashed", thread.cause));
  const began = performance.now();
  const limitMs = request.timeLimit * 1000;
  thread.port.post({ kind: "solve", request, strategy, usesPool: !!helpers, cacheFolder, sentAt: Date.now() });

  return new Promise((resolve, reject) => {
    // The worker's record, as last heard, and an answer for when it has none.
    let status: Status | undefined;
    let answer: Answer | undefined;
    let spare: Progress | undefined;
    const seconds = (): number => (performance.now() - began) / 1000;
    const length = (): number =>
      Math.min(...[answer?.moves, spare?.moves, request.initial].map((moves) => moves?.length ?? Infinity));
    const progress = (): Progress => {
      if (answer && answer.moves.length <= (spare?.moves.length ?? Infinity))
        return { ...answer, ...(status as Status) };
      spare ??= spareAnswer(request, strategy, seconds());
      return status ? withSpare(status, spare) : spare;
    };
    let ended: Outcome["ended"] = "finished";
    const cancels: (() => void)[] = [];
    const release = (): void => {
      for (const cancel of cancels) cancel();
      signal?.removeEventListener("abort", interrupt);
      thread.onNews = thread.onDeath = undefined;
    };
    const finish = (error?: string, wasAlone = false): void => {
      release();
      const outcome = { ...resultOf(progress()), seconds: seconds(), ended, error };
      resolve(helpers && !wasAlone ? helpers.account(outcome) : outcome);
    };
    const cutOff = (): void => {
      finish();
      thread.close("it was cut off");
    };
    const interrupt = (): void => {
      ended = "interrupted";
      thread.port.post({ kind: "stop" });
      if (graceMs === 0) cutOff();
      else cancels.push(after(graceMs, cutOff));
    };
    const overdue = (): void => {
      // News that is already waiting is heard first.
      cancels.push(
        after(0, () => {
          if (ended === "finished") ended = "deadline";
          cutOff();
        }),
      );
    };
    const hear = (latest: Status, newAnswer?: Answer): void => {
      const shortest = length();
      status = latest;
      answer = newAnswer ?? answer;
      if (length() < shortest) onProgress?.(progress());
    };
    const prepareSpare = (): void => {
      if (length() < Infinity) return;
      const prepared = progress();
      onProgress?.(prepared);
    };
    const guarded = (action: () => void): void => {
      try {
        action();
      } catch (error) {
        release();
        thread.close("its listener threw");
        reject(error);
      }
    };

    thread.onNews = (news) =>
      guarded(() => {
        if (news.kind === "searching") hear(news.status, news.shorter);
        else if (news.kind === "solved") {
          hear(news.result, news.result);
          finish(undefined, news.result.threads === 1);
        } else if (news.kind === "refused") {
          release();
          reject(errorOf(news));
        }
      });
    thread.onDeath = (cause) => {
      if (ended === "finished") ended = "crashed";
      finish(ended === "crashed" ? cause : undefined);
    };
    signal?.addEventListener("abort", interrupt);
    cancels.push(after(limitMs + graceMs, overdue));
    // Under a hard limit, a large board's spare answer cannot wait until it is needed.
    if (graceMs === 0) cancels.push(after(limitMs * 0.7, () => guarded(prepareSpare)));
  });
}

/** The outcome of a request that no worker has seen. */
export function unaided(
  request: Request,
  strategy: string | undefined,
  ended: Outcome["ended"],
  error?: string,
): Outcome {
  return { ...resultOf(spareAnswer(request, strategy)), ended, error };
}
