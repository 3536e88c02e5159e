import { type Board, parseBoard, replayAnswer } from "@slidewise/core";

export interface Texts {
  readonly board?: string;
  readonly answer?: string;
}

/** Tells the board from the answer among one or two pasted or dropped texts. A lone answer is for `current`. */
export function sortTexts(texts: readonly string[], current: Board): Texts {
  const [first, second] = texts;
  if (second === undefined) return !isBoard(first) && isAnswer(first, current) ? { answer: first } : { board: first };
  const swapped = !isBoard(first) && (isBoard(second) || isAnswer(first, current));
  return swapped ? { board: second, answer: first } : { board: first, answer: second };
}

function isBoard(text: string): boolean {
  try {
    parseBoard(text);
    return true;
  } catch {
    return false;
  }
}

/** Every board of letters has a `_`, and a broken one may well begin with l, r, u or d. */
function isAnswer(text: string, board: Board): boolean {
  const { moves, fault } = replayAnswer(board, text);
  return !fault || (!text.includes("_") && (fault.code !== "malformed" || moves.length > 0));
}
