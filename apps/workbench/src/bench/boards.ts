import { readdirSync, statSync } from "node:fs";
import { basename, join, normalize } from "node:path";
import { UsageError, warn } from "@slidewise/cli-common/errors";
import { type InputFlags, type ListFlags, placeOf, readBoards } from "@slidewise/cli-common/input";
import { seedList } from "@slidewise/cli-common/option-values";
import { type BoardFlags, boardOfSeed } from "@slidewise/cli-common/seeded-board";
import type { BoardError, ListedBoard, WrittenBoard } from "@slidewise/core";
import { naturalOrder } from "../run/collections.ts";
import type { Header } from "../run/format.ts";

export interface BoardChoice extends BoardFlags, InputFlags, ListFlags {
  readonly seeds?: number[];
  readonly shard?: Header["shard"];
}

export interface NamedBoard {
  readonly name: string;
  readonly board: WrittenBoard;
  readonly reference?: number;
}

export interface Boards {
  readonly boards: NamedBoard[];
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
  const boards: NamedBoard[] = seeds
    .filter((_, index) => index % every === 0 && index < first * every)
    .filter(inShard)
    .map((seed) => ({ name: `seed ${seed}`, board: boardOfSeed(seed, flags) }));

  const faults: BoardError[] = [];
  const seen = new Set<string>();
  for (const given of paths) {
    const files = filesAt(given).filter((path) => seen.size < seen.add(path).size);
    let index = 0;
    for await (const { path, listed, alone } of entriesOf(files, flags)) {
      if (index++ % every === 0 && inShard()) {
        const where = alone ? path : placeOf(path, listed);
        for (const note of listed.notes) warn(`${where}: ${note}`);
        if (listed.board) {
          const name = alone ? path : `${basename(path)}#${listed.index}`;
          boards.push({ name, board: listed.board, reference: listed.reference });
        } else if (alone) {
          throw listed.error;
        } else {
          warn(listed.error.message);
          faults.push(listed.error);
        }
      }
      if (index > (first - 1) * every) break;
    }
  }
  return { boards, faults };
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
