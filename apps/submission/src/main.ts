// The contest's program: `node submission.js [SECONDS] < board.txt`. It reads only the contest's own format, to save bytes.
import "./older-node.ts";
import { BLANK, type Board, CONTEST_SIDE, formatAnswer, hasGoalsParity, timeBudget } from "@slidewise/core";
import { rowByRow } from "@slidewise/greedy";
import { contestLineUp } from "@slidewise/solver/contest";
import { driveToEnd } from "@slidewise/solver/drive";
import { beganAt, roomForSearch } from "./address-cap.ts";
import { fail, readInput, writeAll } from "./streams.ts";

const LEAST_BYTES = 16 * 2 ** 20;
const MOST_BYTES = 640 * 2 ** 20;
/** A judge may pass words of its own, such as `ONLINE_JUDGE`. */
const limitSeconds = process.argv.map(Number).find((seconds) => seconds > 0 && seconds < Infinity) ?? 4;
const room = roomForSearch();

function readBoard(text: string): Board {
  const [first, second, ...rows] = text.trim().split(/\s+/);
  const [height, width] = [Number(first), Number(second)];
  const cells = rows.join("");
  const fits = rows.length === height && rows.every((row) => row.length === width);
  if (
    !fits ||
    Math.min(height, width) < 2 ||
    Math.max(height, width) > CONTEST_SIDE ||
    !/^[a-z]*_[a-z]*$/.test(cells)
  ) {
    fail(2, `expected h and w from 2 to ${CONTEST_SIDE}, then h rows of w letters with one _`);
  }
  return { height, width, tiles: [...cells].map((cell) => (cell === "_" ? BLANK : cell.charCodeAt(0) - 96)) };
}

function answer(board: Board): string {
  const elapsedMs = (): number => performance.timeOrigin - beganAt + performance.now();
  const limitMs = 1000 * limitSeconds;
  // For what precedes Node's clock, the last heartbeat, printing and the exit. A slow start means a busy machine,
  // where those are slow too, and a longer search has more memory to unmap.
  const deadline = limitMs - 20 - Math.min(200, elapsedMs() / 3) - Math.min(150, limitMs / 30);
  // A search aims to end with its budget, and gets this long to be late.
  const graceMs = Math.min(50, limitMs / 25);
  const { moves, failures } = driveToEnd(board, {
    members: contestLineUp,
    lastResort: rowByRow,
    budget: timeBudget(deadline - graceMs - elapsedMs()),
    seed: 1,
    memoryBytes: Math.max(LEAST_BYTES, Math.min(MOST_BYTES, room)),
    floor: 0,
    isOver: () => elapsedMs() > deadline,
  });
  for (const { strategy, error } of failures) console.error(`${strategy} failed: ${error}`);
  return formatAnswer(board, moves);
}

try {
  const board = readBoard(readInput());
  if (!hasGoalsParity(board)) fail(3, "the board is unsolvable");
  writeAll(1, answer(board));
} catch (error) {
  fail(2, `${error}`);
}
process.exit();
