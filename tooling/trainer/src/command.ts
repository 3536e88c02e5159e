import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { METRICS } from "@slidewise/core";
import { Command, InvalidArgumentError, Option } from "commander";
import { writeCheckpoint } from "./files/checkpoint.ts";
import { writeWeights } from "./files/weights-module.ts";
import { FIRST_WIDTH } from "./learning/schedule.ts";
import { type Options, openRun } from "./opening.ts";
import { train } from "./train.ts";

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

export async function runCommand(script: URL): Promise<void> {
  const planOptions = ["metric", "minutes", "firstWidth", "width", "rate", "average", "large", "seed", "from"];
  const options = new Command("pnpm train")
    .description("Learns the beam's weights by self-play.")
    .addOption(new Option("--metric <NAME>", "which weights to learn").choices(METRICS).default("slides"))
    .option("--minutes <N>", "how long to train", within(0.01, 100_000), 55)
    .option(
      "--first-width <N>",
      `the beam's width at the start (default: ${FIRST_WIDTH}, or a lesser --width)`,
      within(8, 2000),
    )
    .option("--width <N>", "the beam's width at the end", within(8, 2000), 160)
    .option("--rate <R>", "the learning rate at its peak", within(0.000001, 0.1), 0.0025)
    .option("--average", "keep the rate at its peak, and take the mean of the weights over the run")
    .option("--large", "learn from sides above 10")
    .option("--seed <N>", "seeds the first weights and the boards", within(0, 1_000_000), 1)
    .option("--threads <N>", "threads that play and learn", within(1, 256), availableParallelism())
    .option("--checkpoint <FILE>", "where progress is saved", userPath, "checkpoints/train.json")
    .option("--out <FILE>", "where the finished weights go (default: CHECKPOINT.weights.ts)", userPath)
    .addOption(new Option("--ship", "replace the shipped weights with the finished ones").conflicts("out"))
    .option("--from <FILE>", "start from a checkpoint or a weights module (.ts), not from nothing", userPath)
    .addOption(new Option("--resume", "go on with the checkpoint's own plan and --out").conflicts(planOptions))
    .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
    .parse()
    .opts<Options>();

  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  try {
    const { checkpoint, weightsPath } = openRun(options);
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
    writeWeights(weightsPath, checkpoint);
    console.error(`The weights are in ${weightsPath}.`);
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exit(2);
  }
}
