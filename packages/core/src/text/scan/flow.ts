/** Items that come as the input does. `undefined` says that the next needs more input, and each stage passes it on. */
export type Flow<T> = Iterable<T | undefined>;

/** Gives the waiting items whenever they are `ready`, and at the end. The caller removes those that it has dealt with. */
export function* windows<T>(flow: Flow<T>, ready: (waiting: T[]) => unknown): Flow<{ waiting: T[]; ended: boolean }> {
  const waiting: T[] = [];
  for (const item of flow) {
    if (item === undefined) yield undefined;
    else for (waiting.push(item); waiting.length > 0 && ready(waiting); ) yield { waiting, ended: false };
  }
  while (waiting.length > 0) yield { waiting, ended: true };
}
