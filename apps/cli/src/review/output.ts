import { table } from "@slidewise/cli-common/terminal";
import { type Board, describeMove, formatNotation, slide, type WrittenBoard } from "@slidewise/core";
import type { Review, ReviewStep } from "@slidewise/solver";

/** Each step, with the position before it. */
function* stepsOf(start: WrittenBoard, { steps }: Review): Generator<[ReviewStep, Board], void, void> {
  let board = start;
  for (const step of steps) {
    yield [step, board];
    board = { ...board, tiles: slide(board, step.move).tiles };
  }
}

export function reviewJson(start: WrittenBoard, review: Review): string {
  const steps = Array.from(stepsOf(start, review), ([{ move, loss, proved, better }, board]) => ({
    move: formatNotation(board, [move]),
    loss,
    proved,
    better: better === undefined ? null : formatNotation(board, [better]),
  }));
  return `${JSON.stringify({ version: 1, ...review, shortened: formatNotation(start, review.shortened), steps })}\n`;
}

export function reviewText(start: WrittenBoard, review: Review): string {
  const rows: string[][] = [];
  let number = 0;
  for (const [{ move, loss, proved, better }, board] of stepsOf(start, review)) {
    number++;
    if (loss === 0) continue;
    const told = (cell: number): string => `${describeMove(board, cell)} (${formatNotation(board, [cell])})`;
    const advice = better === undefined ? "Stop: the goal is met" : told(better);
    rows.push([`${number}`, told(move), proved ? `${loss}` : `${loss} (estimate)`, advice]);
  }
  const losses = rows.length > 0 ? `${table([["move", "played", "loss", "better"], ...rows], 4)}\n\n` : "";
  return `${losses}${verdictOf(review)}\nShortened: ${formatNotation(start, review.shortened)}\n`;
}

function verdictOf({ moves, shortest: { atLeast, atMost }, steps }: Review): string {
  const played = `${moves} ${moves === 1 ? "move" : "moves"}`;
  const estimates = steps.filter(({ proved }) => !proved).length;
  if (atLeast === moves) return `${played}, and no answer is shorter.`;
  const shortest = atLeast === atMost ? `${atMost}` : `${atLeast} to ${atMost}`;
  const certainty =
    estimates === 0 ? "Every loss is proved" : `The losses of ${estimates} of the ${played} are estimates`;
  return `${played}, where the shortest answer has ${shortest}. ${certainty}.`;
}
