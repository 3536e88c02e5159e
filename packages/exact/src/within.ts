import type { Steps } from "./steps.ts";

/** Runs `steps` for about `work` units at most. If they have not ended by then, the result is `undefined`. */
export function* within<Result>(
  work: number,
  steps: Steps<Result>,
  onWork?: (work: number) => void,
): Steps<Result | undefined> {
  for (let left = work; left > 0; ) {
    const step = steps.next();
    if (step.done) return step.value;
    left -= step.value;
    onWork?.(step.value);
    yield step.value;
  }
  return undefined;
}
