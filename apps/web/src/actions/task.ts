import { messageOf } from "../model/message.ts";
import type { Notice, Task } from "../model/state.ts";
import type { Store } from "../model/store.ts";

/**
 * Makes `work` the page's one task, in place of any other. `use` gets its result only if the state still holds the task
 * by then, so a late result can never reach another board or position. Resolves with false if it was dropped.
 */
export async function runTask<Result>(
  store: Store,
  task: Omit<Task, "stop">,
  work: (signal: AbortSignal, isCurrent: () => boolean) => Promise<Result>,
  use: (result: Result, wasCancelled: boolean) => void,
): Promise<boolean> {
  const stop = new AbortController();
  const isCurrent = (): boolean => store.state.task?.stop === stop;
  store.update({ task: { ...task, stop }, notice: undefined });
  try {
    const result = await work(stop.signal, isCurrent);
    if (!isCurrent()) return false;
    const wasCancelled = stop.signal.aborted;
    store.update({ task: undefined });
    use(result, wasCancelled);
  } catch (error) {
    if (!isCurrent()) return false;
    store.update({ task: undefined, notice: failureOf(task.purpose, error) });
  }
  return true;
}

function failureOf(purpose: Task["purpose"], error: unknown): Notice {
  const detail = messageOf(error);
  // Such as a strategy that does not take this board.
  if (error instanceof RangeError) return { text: `This cannot be done: ${detail}.`, isProblem: true };
  const what = purpose === "deal" ? "No game could be dealt" : "The solver could not run";
  return { text: `${what}. Check the connection, and reload the page.`, isProblem: true, detail };
}

/** Solve ends with its best answer so far. Any other task, hint, message or playing just stops. */
export function cancel(store: Store): void {
  const { task } = store.state;
  if (task?.purpose === "solve") task.stop.abort();
  else store.update({ task: undefined, playing: false, hint: undefined, picked: undefined, notice: undefined });
}
