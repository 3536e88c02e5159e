import { dirname } from "node:path";
import { ReferenceCheck } from "@slidewise/cli-common/references";
import { boardOf, puzzleKeyOf } from "./cases.ts";
import { groupBy, most } from "./collections.ts";
import type { Case } from "./format.ts";

export interface References {
  /** A sentence for each list whose references give no excess. */
  readonly doubts: readonly string[];
  /** The case, without its reference if that is in doubt. */
  trusted(record: Case): Case;
}

/** A list is judged by the best answer and bound that any solver has for each board, so the verdict is one for all. */
export function checkReferences(cases: readonly Case[]): References {
  const listed = cases.filter(({ reference }) => reference !== undefined);
  const doubts = new Map<string, string>();
  for (const [list, own] of groupBy(listed, listOf)) {
    const check = new ReferenceCheck();
    for (const [, same] of groupBy(own, (record) => `${record.name} ${record.reference} ${puzzleKeyOf(record)}`)) {
      const [{ name, reference = 0 }] = same;
      const lengths = same.flatMap(({ moves }) => moves ?? []);
      const moves = lengths.length > 0 ? Math.min(...lengths) : undefined;
      check.add(name, boardOf(same[0]), { reference, moves, lowerBound: most(same.map((one) => one.lowerBound ?? 0)) });
    }
    if (check.doubt) doubts.set(list, `No excess is given for ${list}: ${check.doubt}.`);
  }
  return {
    doubts: [...doubts.values()],
    trusted: (record) => (doubts.size > 0 && doubts.has(listOf(record)) ? { ...record, reference: undefined } : record),
  };
}

/** Files of one board each count as a list with the others in their folder. */
function listOf({ name, list }: Case): string {
  return list ?? /^(.*)#\d+$/.exec(name)?.[1] ?? `the boards in ${dirname(name)}`;
}
