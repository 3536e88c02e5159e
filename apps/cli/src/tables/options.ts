import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import envPaths from "env-paths";

export interface CacheFlags {
  /** A folder, or false for `--no-cache`. */
  readonly cache?: string | false;
}

export function withCacheOption(command: Command): Command {
  return command.option(
    "--cache <folder>",
    "where tables are kept (default: $SLIDEWISE_CACHE, or your cache folder)",
    folder,
  );
}

export function withCacheOptions(command: Command): Command {
  return withCacheOption(command).option("--no-cache", "read and write no tables");
}

/** Nothing if the cache is turned off. */
export function cacheFolderOf({ cache }: CacheFlags): string | undefined {
  return cache === false ? undefined : folderOf(cache);
}

export function folderOf(given: string | undefined): string {
  return resolve(given ?? (process.env.SLIDEWISE_CACHE || envPaths("slidewise", { suffix: "" }).cache));
}

function folder(text: string): string {
  if (text === "") throw new InvalidArgumentError("Give a folder.");
  return text;
}
