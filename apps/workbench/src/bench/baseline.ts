import fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { UsageError } from "@slidewise/cli-common/errors";
import { execa } from "execa";
import type { Settings } from "../run/format.ts";
import { contestModuleOf } from "./baseline-contest.ts";
import { hashOfBundle } from "./source.ts";

const LAUNCHER = "tooling/launcher/src/launch.js";

/** Another version of Slidewise, ready to run. */
export interface Baseline {
  readonly label: string;
  /** Its bundled command. */
  readonly main: string;
  readonly source: string;
  /** Whether its `solve` has this flag. */
  takes(flag: string): boolean;
  /** What its `--strategy` takes for a built-in strategy. Throws a `UsageError` if it has no such thing. */
  argumentFor(strategy: string, settings: Settings): Promise<string>;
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
    argumentFor: async (strategy, settings) => {
      // Every version checks the name before it misses the board.
      const { stderr } = await solve(`--strategy=${strategy}`);
      if (!/no strategy named|allowed choices/i.test(stderr)) return strategy;
      const module = strategy === "contest" && (await contestModuleOf(folder, settings));
      if (module) return module;
      throw new UsageError(`${wanted} has no strategy named ${strategy}: choose a later commit`);
    },
  };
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
