import { Distances, type Review } from "../coach/distances.ts";
import type { ReviewOptions, ReviewRequest } from "../coach/request.ts";
import { errorOf } from "../worker/refusal.ts";
import { after, type Thread } from "../worker/thread.ts";

/** A review that has not stopped this long after its limit or its signal is stuck, and loses its worker. */
const GRACE_MS = 1000;

/** Has the thread review an answer. Without a thread, or if it dies, the review is what was known by then. */
export function reviewOn(
  thread: Thread | undefined,
  request: ReviewRequest,
  { signal, onProgress }: ReviewOptions,
): Promise<Review> {
  let latest: Review | undefined;
  const soFar = (): Review => latest ?? new Distances(request.board, request.moves).review;
  if (!thread?.isAlive || signal?.aborted) return Promise.resolve(soFar());

  const cutOff = (): unknown => thread.close("it was cut off");
  const cancels = [after(1000 * request.timeLimit + GRACE_MS, cutOff)];
  const stop = (): void => {
    thread.port.post({ kind: "stop" });
    cancels.push(after(GRACE_MS, cutOff));
  };
  signal?.addEventListener("abort", stop);
  return new Promise<Review>((resolve, reject) => {
    thread.onDeath = () => resolve(soFar());
    thread.onNews = (news) => {
      if (news.kind === "refused") reject(errorOf(news));
      else if (news.kind === "reviewed") resolve(news.review);
      else if (news.kind === "reviewing") {
        latest = news.review;
        try {
          onProgress?.(latest);
        } catch (error) {
          reject(error);
          thread.close("its listener threw");
        }
      }
    };
    thread.port.post({ kind: "review", request });
  }).finally(() => {
    for (const cancel of cancels) cancel();
    signal?.removeEventListener("abort", stop);
    thread.onNews = thread.onDeath = undefined;
  });
}
