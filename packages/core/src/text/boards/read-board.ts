import { type BoardError, malformed } from "../../puzzle/errors.ts";
import { rowsOf } from "../format-board.ts";
import { type Line, numbersOn } from "../scan/line.ts";
import { count, countOf, quote, shapeOf } from "../text.ts";
import { type Choice, choose, isStandard } from "./choose.ts";
import { noBlank, slipNote } from "./faults.ts";
import type { Setting } from "./forms.ts";
import { caseOf, isTitle, sampleOf } from "./titles.ts";

/** Some lines read as one board, and the `titles` above and below them that were passed over. */
export type Block = Choice & { readonly lines: readonly Line[]; readonly titles: readonly Line[] };

/** A longer board would bury the rest of a note. */
const LONGEST_SHOWN = 400;

export function severalBoards(more = "", isPaired = false): BoardError {
  const each = { option: "each", to: "take them all" } as const;
  const next = { option: "goal", value: "next", to: "read the second as the goal" } as const;
  return malformed(`there are several boards${more}`, {
    reason: "several-boards",
    remedies: isPaired ? [each] : [each, next],
  });
}

/** Reads all the lines as one board, but for titles. */
export function readBoard(all: readonly Line[], setting: Setting = all[0].options): Block {
  const whole = { ...choose(all, setting), lines: all, titles: [] };
  const [start, end] =
    all.length === 1 || isStandard(whole) || (whole.board && whole.tiles.size) ? [0, all.length] : withinTitles(all);
  const [lines, titles] = [all.slice(start, end), [...all.slice(0, start), ...all.slice(end)]];
  const block: Block = titles.length === 0 ? whole : { ...choose(lines, setting), lines, titles };
  if (!block.board) return block;
  // Two guesses never prop each other up: what was set aside may be the row that held the blank.
  const { guess, unmarked, width, size } = block.tiles;
  const isPropped = titles.some(({ run }) => run.cells.length === width) || lines.some((line) => line.besideComment);
  if (guess && unmarked !== "gap" && !size && isPropped)
    return { lines: all, titles: [], error: whole.error ?? noBlank() };
  // A board that lacks its blank would otherwise merge with the next.
  const isBoard = (line: Line): boolean => {
    const alone = /\d/.test(line.text) ? choose([line], setting) : undefined;
    return (
      line.marked ||
      Boolean(alone?.board && isStandard(alone) && (alone.tiles.size || !alone.tiles.shape || alone.board.width > 2))
    );
  };
  const paragraphs = countOf(
    [...lines.keys()],
    (at) => (at === 0 || lines[at].parted) && lines[at + 1]?.parted === false,
  );
  const isMerged = lines.length > 1 && !size && !isStandard(block) && (paragraphs > 1 || lines.some(isBoard));
  return isMerged ? { lines, titles, error: severalBoards() } : block;
}

/** Each guess with the board as it was read, and what looks like a slip. */
export function notesOf({ board, tiles, lines: [top, next, third], titles }: Block): string[] {
  if (!board) return [];
  const mayBeTitle =
    third && /^[a-z]+$/i.test(top.text) && /[a-z]/i.test(next.text) && caseOf(top.text) !== caseOf(next.text);
  const others = titles.length > 1 ? `, with ${count(titles.length - 1, "more line")},` : "";
  const guesses = [
    titles[0] && `${quote(titles[0].text)}${others} is passed over`,
    mayBeTitle && `${quote(top.text)} is taken for a row, not a title`,
    tiles.guess && `${tiles.guess} is taken for the blank`,
  ].filter(Boolean);
  const rows = rowsOf(board).join("/");
  const note = `${guesses.join(", and ")}: the board is read as ${rows.length > LONGEST_SHOWN ? shapeOf(board) : rows}`;
  return guesses.length > 0 ? [note, ...slipNote(tiles)] : slipNote(tiles);
}

function withinTitles(lines: readonly Line[]): [number, number] {
  const sample = sampleOf(lines);
  // A size tells where its letters begin, whatever word is above it.
  const isAboveSize = (at: number): boolean =>
    /^[a-z]+$/i.test(lines[at].text) && numbersOn(lines[at + 1]).length === 2;
  const start = lines.findIndex((line, at) => line === sample || !(isTitle(line, sample) || isAboveSize(at)));
  let end = lines.length;
  while (end > start + 1 && isTitle(lines[end - 1], sample)) end--;
  return [start, end];
}
