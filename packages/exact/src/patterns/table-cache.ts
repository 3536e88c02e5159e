import type { Steps } from "../steps.ts";

interface Item {
  readonly bytes: number;
  readonly steps: Steps<unknown>;
  /** The work of each step so far. */
  readonly log: number[];
  made?: { value: unknown };
}

/**
 * What has been built, or half built, for earlier boards. The most recently used comes last. Keys are paths: `a/b` holds
 * on to `a`, so they leave together.
 */
const cache = /* @__PURE__ */ new Map<string, Item>();

export function isCached(key: string): boolean {
  return cache.get(key)?.made !== undefined;
}

/**
 * What `make` builds, taken from the cache as far as it got before. It yields the same work either way, so that earlier
 * boards cannot change a run that counts work.
 */
export function* fromCache<T>(key: string, bytes: number, make: () => Steps<T>): Steps<T> {
  const item = cache.get(key) ?? { bytes, steps: make(), log: [] };
  cache.delete(key);
  cache.set(key, item);
  for (let index = 0; ; index++) {
    if (index === item.log.length && !item.made) advance(key, item);
    if (item.made && index === item.log.length) return item.made.value as T;
    yield item.log[index];
  }
}

/** Drops the least recently used, `spared` aside, until the rest take at most `bytes`. */
export function trimCache(bytes: number, spared: ReadonlySet<string> = new Set()): void {
  const others = [...cache].filter(([key]) => !spared.has(key));
  // A table takes as much again while it is built.
  const bytesOf = (item: Item): number => (item.made ? item.bytes : 2 * item.bytes);
  let held = others.reduce((sum, [, item]) => sum + bytesOf(item), 0);
  for (const [oldest] of others) {
    if (held <= bytes) break;
    for (const [key, item] of others)
      if (`${key}/`.startsWith(`${oldest}/`) && cache.delete(key)) held -= bytesOf(item);
  }
}

function advance(key: string, item: Item): void {
  try {
    const step = item.steps.next();
    if (step.done) item.made = { value: step.value };
    else item.log.push(step.value);
  } catch (error) {
    cache.delete(key);
    throw error;
  }
}
