import { assignment } from "@slidewise/assignment";
import { exact } from "@slidewise/exact";
import { greedy } from "@slidewise/greedy";
import type { Member } from "@slidewise/portfolio";
import { weightedAstar } from "@slidewise/weighted-astar";

/** Who runs, in order, and for what share of the limit. The contest file runs this table alone. */
export const lineUp: readonly Member[] = [
  { strategy: greedy },
  { strategy: exact, share: ({ tiles }) => (tiles.length <= 12 ? 0.9 : 0.01) },
];

/** For time that the line-up leaves without a proof. */
export const fallbacks: readonly Member[] = [{ strategy: /* @__PURE__ */ assignment(weightedAstar) }];
