// The contest's program: `node submission.js [SECONDS] < board.txt`. It reads only the contest's own format, to save bytes.
import { BLANK, type Board, formatAnswer, isSolvable, type Solution, timeBudget } from "@slidewise/core";
import { portfolio } from "@slidewise/portfolio";
import { lineUp } from "@slidewise/solver/line-up";

const MEMORY_BYTES = 640 * 2 ** 20;
/** For what precedes Node's clock, the last heartbeat, printing and unmapping memory. */
const RESERVE_MS = 170;
/** A search aims to end with its budget, and gets this long to be late. */
const GRACE_MS = 50;

function fail(code: number, message: string): never {
  console.error(message);
  process.exit(code);
}

function readBoard(text: string): Board {
  const [first, second, ...rows] = text.trim().split(/\s+/);
  const [height, width] = [Number(first), Number(second)];
  const cells = rows.join("");
  const fits = rows.length === height && rows.every((row) => row.length === width);
  if (!fits || Math.min(height, width) < 2 || Math.max(height, width) > 10 || !/^[a-z]*_[a-z]*$/.test(cells)) {
    fail(2, "expected h and w from 2 to 10, then h rows of w letters with one _");
  }
  return { height, width, tiles: [...cells].map((cell) => (cell === "_" ? BLANK : cell.charCodeAt(0) - 96)) };
}

function search(board: Board, limitMs: number): Solution {
  // A slow start means a busy machine, where the exit is slow too.
  const deadline = limitMs - RESERVE_MS - Math.min(200, performance.now() / 2);
  const budget = timeBudget(deadline - GRACE_MS - performance.now());
  let best: Solution | undefined;
  for (const answer of portfolio(lineUp).solve(board, {
    budget,
    seed: 1,
    memoryBytes: MEMORY_BYTES,
    best: () => best,
  })) {
    best = answer ?? best;
    if (best && performance.now() > deadline) break;
  }
  return best ?? fail(1, "no answer");
}

let input = "";
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => {
  input += chunk;
});
process.stdin.on("end", () => {
  const board = readBoard(input);
  if (!isSolvable(board)) fail(3, "the board is unsolvable");
  process.stdout.write(formatAnswer(board, search(board, 1000 * (Number(process.argv[2]) || 4))), () => process.exit());
});
