import { readdirSync, statSync } from "node:fs";
import { join, normalize } from "node:path";
import { assertSolvable, type WrittenBoard } from "@slidewise/core";
import { inFile, UsageError } from "../errors.ts";
import { type BoardFlags, boardOfSeed } from "../generate.ts";
import { readBoard } from "../input.ts";
import { naturalOrder } from "../run/summary.ts";

/** A board that is made only if this shard needs it. */
export interface BoardSource {
  readonly name: string;
  load(): Promise<WrittenBoard>;
}

export function seedBoards(seeds: readonly number[], flags: BoardFlags): BoardSource[] {
  return seeds.map((seed) => ({ name: `seed ${seed}`, load: async () => boardOfSeed(seed, flags) }));
}

/** A folder stands for the files in it, in an order that is the same on every machine. */
export function fileBoards(paths: readonly string[]): BoardSource[] {
  return [...new Set(paths.flatMap(filesAt))].map((path) => ({ name: path, load: () => solvableBoard(path) }));
}

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [normalize(path)];
  const names = readdirSync(path).filter((name) => !name.startsWith(".") && statSync(join(path, name)).isFile());
  if (names.length === 0) throw new UsageError(`there are no board files in ${path}`);
  return names.sort(naturalOrder).map((name) => join(path, name));
}

async function solvableBoard(path: string): Promise<WrittenBoard> {
  const board = await readBoard(path);
  try {
    assertSolvable(board);
  } catch (error) {
    throw inFile(path, error);
  }
  return board;
}
