import type { Costs } from "./hungarian.ts";

/** Ties could make the search exponential. Past this many steps it keeps the cheapest cycle it has seen. */
const MAX_STEPS = 20_000;

export interface Cycle {
  readonly nodes: readonly number[];
  readonly cost: number;
}

/**
 * The cheapest simple cycle of even length that costs less than `limit`, if there is one.
 * An edge may be negative, but no cycle is.
 */
export function cheapestEvenCycle(edges: Costs, limit: number): Cycle | undefined {
  const size = edges.length;
  let cheapest: Cycle | undefined;
  const offer = (nodes: number[], cost: number): void => {
    if (cost < (cheapest?.cost ?? limit)) cheapest = { nodes: [...nodes], cost };
  };

  // The best swap is usually the answer, and it bounds the search for longer cycles.
  for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) offer([a, b], edges[a][b] + edges[b][a]);

  const shortest = edges.map((row) => [...row]);
  for (let via = 0; via < size; via++) {
    for (const row of shortest) {
      for (let to = 0; to < size; to++) row[to] = Math.min(row[to], row[via] + shortest[via][to]);
    }
  }

  let steps = 0;
  const extend = (path: number[], cost: number): void => {
    const first = path[0];
    const last = path[path.length - 1];
    if (path.length % 2 === 0) offer(path, cost + edges[last][first]);
    // Each cycle is met once, from its lowest node.
    for (let next = first + 1; next < size && steps < MAX_STEPS; next++) {
      const longer = cost + edges[last][next];
      if (longer + shortest[next][first] >= (cheapest?.cost ?? limit) || path.includes(next)) continue;
      steps++;
      extend([...path, next], longer);
    }
  };
  for (let first = 0; first < size; first++) extend([first], 0);
  return cheapest;
}
