import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { createRandom } from "@slidewise/core";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Checkpoint, readCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import { FIRST_SIDE, LAST_SIDE } from "./learner.ts";
import { startingParameters } from "./optimiser.ts";
import { FIRST_WIDTH, type Plan } from "./schedule.ts";
import { train } from "./train.ts";
import { readWeights, writeWeights } from "./weights-module.ts";

interface Options extends Plan {
  readonly threads: number;
  readonly checkpoint: string;
  readonly out: string;
  readonly resume?: boolean;
  readonly from?: string;
}

function within(least: number, most: number): (text: string) => number {
  const isWhole = Number.isInteger(least);
  return (text) => {
    const value = Number(text);
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${isWhole ? "whole " : ""}number from ${least} to ${most}.`);
  };
}

/** Scripts run at the workspace's root, and a user's paths start where the user is. */
function userPath(text: string): string {
  return resolve(process.env.INIT_CWD ?? ".", text);
}

function startingPoint({ from, seed }: Options): Omit<Checkpoint, "plan" | "done"> {
  if (from?.toLowerCase().endsWith(".ts")) return { ...readWeights(from), longestSide: LAST_SIDE };
  if (from) return readCheckpoint(from);
  return { games: 0, longestSide: FIRST_SIDE, parameters: startingParameters(createRandom(seed)) };
}

function openingCheckpoint(options: Options): Checkpoint {
  const { minutes, firstWidth, width, rate, seed, checkpoint, resume } = options;
  if (resume) return readCheckpoint(checkpoint);
  if (existsSync(checkpoint)) {
    throw new Error(`${checkpoint} exists: go on with --resume, or name another file with --checkpoint`);
  }
  return { ...startingPoint(options), plan: { minutes, firstWidth, width, rate, seed }, done: 0 };
}

export async function runCommand(script: URL): Promise<void> {
  const planOptions = ["minutes", "firstWidth", "width", "rate", "seed", "from"];
  const options = new Command("pnpm train")
    .description("Learns the beam's weights by self-play.")
    .option("--minutes <N>", "how long to train", within(0.01, 100_000), 55)
    .option("--first-width <N>", "the beam's width at the start", within(8, 2000), FIRST_WIDTH)
    .option("--width <N>", "the beam's width at the end", within(8, 2000), 160)
    .option("--rate <R>", "the learning rate at its peak", within(0.000001, 0.1), 0.0025)
    .option("--seed <N>", "seeds the first weights and the boards", within(0, 1_000_000), 1)
    .option("--threads <N>", "threads that play and learn", within(1, 256), availableParallelism())
    .option("--checkpoint <FILE>", "where progress is saved", userPath, "checkpoints/train.json")
    .option("--out <FILE>", "where the finished weights go", userPath, "packages/beam/src/weights.generated.ts")
    .option("--from <FILE>", "start from a checkpoint or a weights module (.ts), not from nothing", userPath)
    .addOption(new Option("--resume", "go on with the checkpoint's own plan").conflicts(planOptions))
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse()
    .opts<Options>();

  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  try {
    const checkpoint = openingCheckpoint(options);
    // An unwritable path should fail now, not after the first minute.
    writeCheckpoint(options.checkpoint, checkpoint);
    await train(checkpoint, {
      script,
      threads: options.threads,
      checkpointPath: options.checkpoint,
      signal: stop.signal,
    });
    if (checkpoint.done < 1) {
      console.error(`Stopped, and saved in ${options.checkpoint}. Go on with --resume.`);
      process.exit(130);
    }
    writeWeights(options.out, checkpoint);
    console.error(`The weights are in ${options.out}.`);
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exit(2);
  }
}
