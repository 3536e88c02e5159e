import { beam } from "@slidewise/beam/contest";
import type { Member } from "@slidewise/portfolio";
import { groupByGroup } from "@slidewise/weighted-astar";
import { isUnanswered } from "./conditions.ts";

/** The contest file's line-up. A proof scores nothing, and where one is in reach the beam finds the optimum too. */
export const contestLineUp: readonly Member[] = [{ strategy: beam }, { strategy: groupByGroup, when: isUnanswered }];
