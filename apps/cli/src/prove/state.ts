import { createHash } from "node:crypto";
import { UsageError } from "@slidewise/cli-common/errors";
import { jsonOf, readUpTo } from "@slidewise/cli-common/read-file";
import { writeWhole } from "@slidewise/cli-common/write-whole";
import { type Board, decodeText, goalOf, metricOf, type Solution, type WrittenBoard } from "@slidewise/core";
import type { Progress } from "@slidewise/exact/resume";

const FORMAT = "slidewise-proof";
/** Raise it with any change to how a round is split, since the progress counts in its parts. */
const VERSION = 1;
const MOST_BYTES = 2 ** 22;

/** How far a proof, or one shard of it, has got. */
export interface ProofState {
  readonly board: WrittenBoard;
  /** The shortest answer so far, and the strategy that found it. */
  moves: Solution;
  strategy: string;
  readonly progress: Progress;
}

export function writeState(path: string, state: ProofState): void {
  writeWhole(path, `${JSON.stringify({ format: FORMAT, version: VERSION, ...state, checksum: checksumOf(state) })}\n`);
}

/** Nothing if the file is empty. Any other file that is not just as `writeState` left it is a `UsageError`. */
export function readState(path: string): ProofState | undefined {
  const bytes = readUpTo(path, MOST_BYTES);
  if (bytes.length === 0) return undefined;
  const { format, version, checksum, ...state } = Object(jsonOf(decodeText(bytes)));
  if (format !== FORMAT) throw new UsageError(`${path} is not the state of a proof, or is cut short`);
  if (version !== VERSION) throw new UsageError(`${path} has version ${version}, and this release reads ${VERSION}`);
  if (checksum !== checksumOf(state)) throw new UsageError(`${path} is damaged or was edited, so it proves nothing`);
  return state;
}

export function isSamePuzzle(one: Board, other: Board): boolean {
  const keyOf = (board: Board): string => `${metricOf(board)} ${board.width} ${board.tiles} ${goalOf(board).tiles}`;
  return keyOf(one) === keyOf(other);
}

/** As `--shard` takes it. */
export function shardNameOf({ shard: { index, count } = { index: 0, count: 1 } }: Pick<Progress, "shard">): string {
  return `${index + 1}/${count}`;
}

function checksumOf({ board, moves, strategy, progress }: ProofState): string {
  return createHash("sha256")
    .update(JSON.stringify([board, moves, strategy, progress]))
    .digest("hex");
}
