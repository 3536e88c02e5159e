/** Items that come as the input does. `undefined` says that the next needs more input, and each stage passes it on. */
export type Flow<T> = Iterable<T | undefined>;

/** Calls `take` on the waiting items, to remove some and give what they make, until it gives nothing to wait for more. */
export function* takeFrom<T, U>(flow: Flow<T>, take: (waiting: T[], ended: boolean) => U[] | undefined): Flow<U> {
  const waiting: T[] = [];
  for (const item of flow) {
    if (item === undefined) yield undefined;
    else waiting.push(item);
    while (item !== undefined && waiting.length > 0) {
      const made = take(waiting, false);
      if (!made) break;
      yield* made;
    }
  }
  while (waiting.length > 0) yield* take(waiting, true) ?? [];
}
