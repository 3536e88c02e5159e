import type { Solution } from "@slidewise/core";
import type { SearchNews, SearchRequest } from "./messages.ts";

/** A strategy that overruns its limit by this much is stopped. */
const OVERRUN_MS = 3000;
const TICK_MS = 100;

export interface SearchOutcome {
  readonly moves?: Solution;
  readonly optimal?: boolean;
  readonly cancelled?: boolean;
  readonly error?: string;
}

/** One search in a worker of its own. Ending the worker cancels any strategy at once, and frees its memory. */
export class BackgroundSearch {
  /** The length of each answer so far, the shortest last. */
  readonly lengths: number[] = [];
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #limitMs: number;
  readonly #onEnd: (outcome: SearchOutcome) => void;
  readonly #ticker: ReturnType<typeof setInterval>;
  #startedAt: number | undefined;
  #best: Solution | undefined;

  constructor(request: SearchRequest, onProgress: () => void, onEnd: (outcome: SearchOutcome) => void) {
    this.#limitMs = request.timeLimit * 1000;
    this.#onEnd = onEnd;
    this.#ticker = setInterval(() => {
      if (this.#elapsedMs < this.#limitMs + OVERRUN_MS) onProgress();
      else this.#end(this.#best ? {} : { error: "the strategy overran its time limit with no answer" });
    }, TICK_MS);
    this.#worker.onmessage = ({ data }: MessageEvent<SearchNews>) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#end({ error: message || "the solver could not be loaded" });
    this.#worker.postMessage(request);
  }

  /** From 0 to 1. */
  get timeUsed(): number {
    return Math.min(1, this.#elapsedMs / this.#limitMs);
  }

  /** Ends with the best answer so far. */
  cancel(): void {
    this.#end({ cancelled: true });
  }

  /** Ends with no further call. */
  abandon(): void {
    clearInterval(this.#ticker);
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
  }

  get #elapsedMs(): number {
    return this.#startedAt === undefined ? 0 : performance.now() - this.#startedAt;
  }

  #hear(news: SearchNews): void {
    if (news.kind === "started") this.#startedAt = performance.now();
    else if (news.kind === "done") this.#end({ moves: news.moves, optimal: news.optimal });
    else if (news.kind === "failed") this.#end({ error: news.error });
    else {
      this.#best = news.moves;
      this.lengths.push(news.moves.length);
    }
  }

  #end(outcome: SearchOutcome): void {
    this.abandon();
    this.#onEnd({ moves: this.#best, ...outcome });
  }
}
