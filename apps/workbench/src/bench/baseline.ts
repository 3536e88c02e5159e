import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { bundleStrategy } from "@slidewise/cli-common/bundle-strategy";
import { UsageError } from "@slidewise/cli-common/errors";
import { execa } from "execa";
import { hashOfBundle } from "./source.ts";

const LAUNCHER = "tooling/launcher/src/launch.js";
/** `solve` runs greedy ahead of a strategy's file. The contest file does not, so the line-up is not shown that answer. */
const CONTEST_STRATEGY = `
import { isContest } from "@slidewise/core";
import { portfolio } from "@slidewise/portfolio";
import { contestLineUp } from "@slidewise/solver/contest";

const lineUp = portfolio(contestLineUp);
export default {
  name: "contest",
  supports: isContest,
  solve: (board, context) => lineUp.solve(board, { ...context, best: () => undefined }),
};`;

/** Another version of Slidewise, ready to run. */
export interface Baseline {
  readonly label: string;
  /** Its bundled command. */
  readonly main: string;
  readonly source: string;
  /** Whether its `solve` has this flag. */
  takes(flag: string): boolean;
  /** What its `--strategy` takes for a built-in strategy. Throws a `UsageError` if it has no such thing. */
  argumentFor(strategy: string): Promise<string>;
}

/** `await prepareBaseline("HEAD~3")` takes a commit of this checkout, or the folder of another checkout. */
export async function prepareBaseline(wanted: string): Promise<Baseline> {
  const commit = fs.existsSync(join(wanted, LAUNCHER)) ? undefined : await unpackCommit(wanted);
  const folder = commit?.folder ?? fs.realpathSync(wanted);
  let main: string;
  try {
    // Its own launcher bundles it, so that both versions start in the same way.
    const launcher: { cachedBundle(entry: string): Promise<string> } = await import(
      pathToFileURL(join(folder, LAUNCHER)).href
    );
    main = await launcher.cachedBundle(join(folder, "apps/cli/src/main.ts"));
  } catch (error) {
    const cause = stripVTControlCharacters((error as Error).message)
      .split("\n", 2)
      .join(" ");
    const advice = commit ? ". If it needs other dependencies, give the folder of an installed checkout of it" : "";
    throw new UsageError(`cannot build ${wanted}: ${cause.replace(/[.:\s]+$/, "")}${advice}`);
  }
  const solve = (flag: string): Promise<{ stdout: string; stderr: string }> =>
    execa(process.execPath, [main, "solve", flag], { input: "", reject: false });
  const { stdout: help } = await solve("--help");
  return {
    label: commit?.id.slice(0, 7) ?? basename(resolve(wanted)),
    main,
    source: commit?.id ?? hashOfBundle(main),
    takes: (flag) => help.includes(`--${flag} `),
    argumentFor: async (strategy) => {
      // Every version checks the name before it misses the board.
      const { stderr } = await solve(`--strategy=${strategy}`);
      if (!/no strategy named|allowed choices/i.test(stderr)) return strategy;
      const module = strategy === "contest" && (await contestModuleOf(folder));
      if (module) return module;
      throw new UsageError(`${wanted} has no strategy named ${strategy}: choose a later commit`);
    },
  };
}

/** A version that has the contest's line-up, but no name for it, runs it as a strategy's file. */
async function contestModuleOf(checkout: string): Promise<string | undefined> {
  if (!fs.existsSync(join(checkout, "packages/solver/src/line-up/contest.ts"))) return undefined;
  const folder = fs.mkdtempSync(join(tmpdir(), "slidewise-"));
  try {
    fs.writeFileSync(join(folder, "contest.js"), CONTEST_STRATEGY);
    return await bundleStrategy(join(folder, "contest.js"), checkout);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** The commit goes inside this checkout's `node_modules`, where it finds its dependencies with no install. */
async function unpackCommit(revision: string): Promise<{ id: string; folder: string }> {
  const root = process.env.SLIDEWISE_ROOT;
  const git = execa({ cwd: root, reject: false });
  const lookUp = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
  const id = root && fs.existsSync(join(root, ".git")) && (await git("git", lookUp)).stdout;
  if (!root || !id)
    throw new UsageError(`--baseline ${revision} is neither a commit here nor the folder of a checkout`);
  const folder = join(root, "node_modules/.cache/slidewise/baselines", id);
  if (!fs.existsSync(folder)) {
    fs.mkdirSync(dirname(folder), { recursive: true });
    const scratch = fs.mkdtempSync(`${folder}-`);
    try {
      await execa("git", ["archive", id], { cwd: root, buffer: { stdout: false } }).pipe("tar", ["-xf", "-"], {
        cwd: scratch,
      });
      fs.renameSync(scratch, folder);
    } catch (error) {
      fs.rmSync(scratch, { recursive: true, force: true });
      // Another shard may have got there first.
      if (!fs.existsSync(folder)) throw new UsageError(`cannot unpack ${revision}: ${(error as Error).message}`);
    }
  }
  return { id, folder: fs.realpathSync(folder) };
}
