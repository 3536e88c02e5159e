import { assignment } from "@slidewise/assignment";
import { beam } from "@slidewise/beam";
import { exact } from "@slidewise/exact";
import { greedy } from "@slidewise/greedy";
import type { Member } from "@slidewise/portfolio";
import { weightedAstar } from "@slidewise/weighted-astar";
import { isProvable } from "./provable.ts";

/** Who runs, in order, and for what share of the limit and of the memory. The contest file runs this table alone. */
export const lineUp: readonly Member[] = [
  { strategy: greedy },
  // A known answer shortens a proof. Elsewhere a first turn would only set the beam up twice.
  { strategy: beam, share: (board) => (isProvable(board) ? 0.02 : 0), memoryShare: 0.1 },
  {
    strategy: exact,
    share: (board) => (isProvable(board) ? 0.9 : 0.01),
    memoryShare: (board) => (isProvable(board) ? 1 : 0.1),
  },
  { strategy: beam },
];

/** For time that the line-up leaves without a proof. The annotation lets the contest file drop it. */
export const fallbacks: readonly Member[] = [{ strategy: /* @__PURE__ */ assignment(weightedAstar), memoryShare: 0.1 }];
