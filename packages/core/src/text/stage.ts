// Reads a goal in which `?` or `*` is a cell that does not count. The board settles its size and its tiles' names.
import { ANY, BLANK } from "../puzzle/board.ts";
import { malformed } from "../puzzle/errors.ts";
import { count, place } from "../puzzle/naming.ts";
import { withRules } from "../puzzle/rules.ts";
import { LINE_BREAK, plainLine } from "./decode.ts";
import { namesOf, type WrittenBoard } from "./format-board.ts";
import { isBlankMark, numberOf } from "./scan/cells.ts";
import { quote } from "./text.ts";

const FREE = /[?*]/g;

/** The words of a goal, without comments and what parts its cells. */
function wordsOf(text: string): string[] {
  const lines = text.split(LINE_BREAK).map((line) => plainLine(line).replace(/(?:^|\s)#.*/, ""));
  return (
    lines
      .join(" ")
      .toLowerCase()
      .match(/[^\s,;|/[\](){}"'`]+/g) ?? []
  );
}

/** With two or more, a goal's text is a stage. One alone may stand for the blank. */
export function countFreeMarks(text: string): number {
  return wordsOf(text).join("").match(FREE)?.length ?? 0;
}

export function withStage(board: WrittenBoard, text: string, blank?: string): WrittenBoard {
  const { height, width, tiles } = board;
  const words = wordsOf(text);
  const rest = words.join(" ").replace(new RegExp(`^${height}[ x]${width}:? `), "");
  const readings = [words, rest.split(" "), [...words.join("")], [...rest.replaceAll(" ", "")]];
  const cells = readings.find(({ length }) => length === tiles.length);
  if (!cells) {
    const { length } = board.symbols === "letters" || words.length <= height ? readings[3] : words;
    throw malformed(`the goal has ${count(length, "cell")}, but the board has ${tiles.length}`, { reason: "bad-goal" });
  }
  const labels = new Map(namesOf(board).map((name, cell) => [name, tiles[cell]]));
  const goal = cells.map((word, cell) => {
    if (word === blank?.toLowerCase()) return BLANK;
    if (word === "?" || word === "*") return ANY;
    const label = labels.get(word) ?? labels.get(`${numberOf(word)}`);
    if (label !== undefined) return label;
    if (isBlankMark(word) || word === "0" || (board.symbols === "numbers" && word === "x")) return BLANK;
    const message = `the goal has ${quote(word)} at ${place(cell, width)}, and the board has no such tile`;
    throw malformed(message, { reason: "bad-goal" });
  });
  return withRules(board, { goal });
}
