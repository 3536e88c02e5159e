import { readdirSync, statSync } from "node:fs";
import { basename, join, normalize } from "node:path";
import { UsageError, warn } from "@slidewise/cli-common/errors";
import { type InputFlags, isStdin, type ListFlags, placeOf, readBoards } from "@slidewise/cli-common/input";
import { seedList } from "@slidewise/cli-common/option-values";
import { type BoardFlags, boardOfSeed } from "@slidewise/cli-common/seeded-board";
import type { BoardError, ListedBoard, WrittenBoard } from "@slidewise/core";
import { distinct, naturalOrder } from "../run/collections.ts";
import type { Header } from "../run/format.ts";

export interface BoardChoice extends BoardFlags, InputFlags, ListFlags {
  readonly seeds?: number[];
  readonly shard?: Header["shard"];
}

export interface NamedBoard {
  readonly name: string;
  readonly board: WrittenBoard;
  readonly reference?: number;
  /** The path of its list. */
  readonly list?: string;
}

/** What a file holds now. */
export interface BoardFile {
  readonly path: string;
  readonly boards: readonly NamedBoard[];
  /** Otherwise it may have more boards. */
  readonly isWhole: boolean;
}

export interface Boards {
  readonly boards: NamedBoard[];
  /** The first of the seeds and of each file, whatever the shard, so that all shards know all the rules. */
  readonly firsts: NamedBoard[];
  /** The faults of the lists' bad lines, which have been reported. */
  readonly faults: BoardError[];
}

interface Entry {
  readonly path: string;
  readonly listed: ListedBoard;
  /** It is the only board of its file. */
  readonly alone: boolean;
}

/** `--every` and `--first` choose among the seeds, and within each file or folder. `--shard` parts what they leave. */
export async function chooseBoards(paths: readonly string[], flags: BoardChoice): Promise<Boards> {
  const { seeds = paths.length > 0 ? [] : seedList("1-50"), shard = { index: 1, count: 1 } } = flags;
  const { every = 1, first = Infinity } = flags;
  if (seeds.length === 0 && (flags.alphabet ?? flags.scramble) !== undefined) {
    throw new UsageError("--alphabet and --scramble shape the boards of --seeds, not those in files");
  }
  let position = 0;
  const inShard = (): boolean => position++ % shard.count === shard.index - 1;
  const ofSeed = (seed: number): NamedBoard => ({ name: `seed ${seed}`, board: boardOfSeed(seed, flags) });
  const firsts = new Map(seeds.slice(0, 1).map((seed) => ["", ofSeed(seed)]));
  const boards = seeds
    .filter((_, index) => index % every === 0 && index < first * every)
    .filter(inShard)
    .map(ofSeed);

  const faults: BoardError[] = [];
  const seen = new Set<string>();
  for (const given of paths) {
    const files = filesAt(given).filter((path) => seen.size < seen.add(path).size);
    let index = 0;
    for await (const entry of entriesOf(files, flags)) {
      const { path, listed, alone } = entry;
      // The file as a whole is at fault, which every shard must hear of.
      if (alone && listed.error && index % every === 0) throw listed.error;
      if (listed.board && !firsts.has(path)) firsts.set(path, named(entry, listed.board));
      if (index++ % every === 0 && inShard()) {
        const where = alone ? path : placeOf(path, listed);
        for (const note of listed.notes) warn(`${where}: ${note}`);
        if (listed.board) {
          boards.push(named(entry, listed.board));
        } else {
          warn(listed.error.message);
          faults.push(listed.error);
        }
      }
      if (index > (first - 1) * every) break;
    }
  }
  return { boards, firsts: [...firsts.values()], faults };
}

/** Every board of the files, chosen or not. A pipe cannot be read again, so it has only those that were `chosen`. */
export async function boardFilesAt(
  paths: readonly string[],
  flags: InputFlags,
  chosen: readonly NamedBoard[],
): Promise<BoardFile[]> {
  const files: BoardFile[] = [];
  for (const path of distinct(paths.flatMap(filesAt))) {
    const isWhole = !isStdin(path) && statSync(path).isFile();
    const boards = isWhole ? [] : chosen.filter(({ name, list = name }) => list === path);
    for await (const entry of entriesOf(isWhole ? [path] : [], flags)) {
      if (entry.listed.board) boards.push(named(entry, entry.listed.board));
    }
    files.push({ path, boards, isWhole });
  }
  return files;
}

/** How the names of a list's boards begin. */
export function listNameOf(path: string): string {
  return `${basename(path)}#`;
}

function named({ path, listed: { index, reference }, alone }: Entry, board: WrittenBoard): NamedBoard {
  return alone ? { name: path, board, reference } : { name: listNameOf(path) + index, board, reference, list: path };
}

/** A folder stands for the files in it, in an order that is the same on every machine. */
function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [normalize(path)];
  const names = readdirSync(path).filter((name) => !name.startsWith(".") && statSync(join(path, name)).isFile());
  if (names.length === 0) throw new UsageError(`there are no board files in ${path}`);
  return names.sort(naturalOrder).map((name) => join(path, name));
}

/** Reads one board ahead, to tell a list from a single board. */
async function* entriesOf(paths: readonly string[], { size, blank, goal, metric }: InputFlags): AsyncGenerator<Entry> {
  for (const path of paths) {
    let held: ListedBoard | undefined;
    let count = 0;
    for await (const listed of readBoards(path, { size, blank, goal, metric })) {
      if (held) yield { path, listed: held, alone: false };
      held = listed;
      count++;
    }
    if (!held) throw new UsageError(`there is no board in ${path}`);
    yield { path, listed: held, alone: count === 1 };
  }
}
