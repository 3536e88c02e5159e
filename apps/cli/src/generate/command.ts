import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onFile, UsageError, warn } from "@slidewise/cli-common/errors";
import { print } from "@slidewise/cli-common/output";
import { type BoardFlags, boardOfSeed, generateOptionsOf } from "@slidewise/cli-common/seeded-board";
import { writeWhole } from "@slidewise/cli-common/write-whole";
import { formatBoard, type WrittenBoard } from "@slidewise/core";

interface GenerateFlags extends BoardFlags {
  readonly distance?: number;
  readonly out?: string;
}

export async function generateCommand(seeds: number[], flags: GenerateFlags): Promise<void> {
  const { out, distance } = flags;
  const textOf = async (seed: number): Promise<string> =>
    formatBoard(distance === undefined ? boardOfSeed(seed, flags) : await boardAtDistance(seed, distance, flags));
  if (out === undefined) {
    if (seeds.length > 1) throw new UsageError("several seeds need --out FOLDER, which gets a file for each");
    return print(await textOf(seeds[0]));
  }
  const files: { path: string; text: string }[] = [];
  for (const seed of seeds)
    files.push({ path: join(out, `${String(seed).padStart(4, "0")}.txt`), text: await textOf(seed) });
  onFile("write", out, () => {
    const clash = files.find(({ path, text }) => existsSync(path) && readFileSync(path, "utf8") !== text);
    if (clash) throw new UsageError(`${clash.path} holds something else: remove it, or choose another folder`);
    mkdirSync(out, { recursive: true });
    for (const { path, text } of files) writeWhole(path, text);
  });
  console.error(`Wrote ${files.length} ${files.length === 1 ? "board" : "boards"} to ${out}`);
}

async function boardAtDistance(seed: number, distance: number, flags: BoardFlags): Promise<WrittenBoard> {
  const { dealHere } = await import("@slidewise/solver/deal");
  const deal = await dealHere({ ...generateOptionsOf(flags), seed, distance }).catch((error: unknown) => {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  });
  const { atLeast, atMost } = deal.distance;
  if (atLeast !== distance || atMost !== distance) {
    const known = atLeast === atMost ? `${atMost}` : `${atLeast} to ${atMost}`;
    warn(`seed ${seed} needs ${known} moves: no board was proved to need exactly ${distance}`);
  }
  return deal;
}
