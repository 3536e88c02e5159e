import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleStrategy } from "@slidewise/cli-common/bundle-strategy";
import type { Settings } from "../run/format.ts";

/** A version that has the contest's line-up, but no name for it, runs it as a strategy's file. */
export async function contestModuleOf(checkout: string, settings: Settings): Promise<string | undefined> {
  if (!fs.existsSync(join(checkout, "packages/solver/src/line-up/contest.ts"))) return undefined;
  const folder = fs.mkdtempSync(join(tmpdir(), "slidewise-"));
  try {
    fs.writeFileSync(join(folder, "contest.js"), sourceFor(settings));
    return await bundleStrategy(join(folder, "contest.js"), checkout);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** `solve` runs greedy ahead of a file, and the contest does not. So the line-up is spared its answer and its work. */
function sourceFor({ work, timeLimit }: Settings): string {
  return `
    import { isContest, workBudget } from "@slidewise/core";
    import { portfolio } from "@slidewise/portfolio";
    import { contestLineUp } from "@slidewise/solver/contest";

    export default {
      name: "contest",
      supports: isContest,
      solve(board, context) {
        const budget = ${timeLimit === undefined ? `workBudget(${work})` : "context.budget"};
        return portfolio(contestLineUp).solve(board, { ...context, budget, best: () => undefined });
      },
    };`;
}
