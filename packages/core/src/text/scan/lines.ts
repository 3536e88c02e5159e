// Gives the lines of cells in a text, and settles whether a doubtful `#` is a cell or begins a comment.
import { readingsOf } from "../boards/forms.ts";
import type { ReadOptions } from "../read-options.ts";
import { joinLists } from "./brackets.ts";
import { isTile, numbersOn, type Rows, split, widthOf } from "./cells.ts";
import { type Flow, takeFrom } from "./flow.ts";
import { type Source, sourcesOf } from "./sources.ts";

/** A line's cells. A list in brackets is one line, however many it takes. */
export interface Line extends Source, Rows {
  /** Beside it, a `#` before numbers was taken for a comment, which is a guess. */
  besideComment?: boolean;
}

export function lineOf(source: Source): Line {
  return { ...source, text: source.text.trim(), ...split(source.error ? "" : source.text, source.number) };
}

/** A line with a doubtful comment waits for the two below it. */
export function linesIn(pieces: Flow<string>, options: ReadOptions): Flow<Line> {
  let [above, parted, besideComment]: [Line | undefined, boolean, boolean] = [undefined, false, false];
  return takeFrom(joinLists(sourcesOf(pieces, options)), (waiting, ended) => {
    if (waiting[0].whole !== undefined && waiting.length < 3 && !ended) return undefined;
    const [cut, next, afterNext] = [...waiting.splice(0, 1), ...waiting].map(lineOf);
    // Two numbers below that are unlike the line after them are a size, not a row.
    const near = numbersOn(next)[1] && afterNext?.parted === false && !alike(next, afterNext) ? [above] : [above, next];
    const line = cut.whole === undefined ? cut : settled(cut, lineOf({ ...cut, text: cut.whole }), near);
    parted ||= line.parted;
    besideComment ||= line.cells.length === 0 && /\d/.test(line.whole ?? "");
    if (above && besideComment && !parted) above.besideComment = true;
    if (line.cells.length === 0 && !line.error) return [];
    [above, parted, besideComment] = [{ ...line, parted, besideComment }, false, false];
    return [above];
  });
}

/** The first lines of a whole text: more than any board takes, so that as one board they are oversize. */
export function linesOf(text: string, options: ReadOptions): Line[] {
  const lines: Line[] = [];
  for (const line of linesIn([text], options)) if (line && lines.push(line) === 2 ** 12) break;
  return lines;
}

/** The `whole` line if its comment makes it a row like those `near` it, or fills a board. Otherwise the `cut` one. */
function settled(cut: Line, whole: Line, near: readonly (Line | undefined)[]): Line {
  const { cells, text, marked } = whole;
  const isRow = (line: Line): boolean => near.some((other) => alike(line, other));
  const isDisabledRow = /^#\d+[\s,]/.test(text) && cells.some(({ length }) => length !== cells[0].length);
  if ((isRow(cut) && !cut.marked) || isDisabledRow || text === "#" || text.length > 2 ** 15) return cut;
  // Any word of 4, 9 or 16 letters fills a square, and so do three numbers.
  const isVague = !cut.text && !marked && (cells.length <= 4 || !cells.every(isTile)) && near.some(Boolean);
  const filled = readingsOf([whole], whole.options).filter((it) => !it.misfit && !it.tentative && it.shape !== "open");
  return isRow(whole) || (!isVague && filled.some(({ grid }) => grid.flat().every(isTile))) ? whole : cut;
}

function alike(line: Line, other: Line | undefined): boolean {
  const formOf = (it: Line): string => `${it.rows.length} ${it.cells.length > 1} ${widthOf(it)} ${/\d/.test(it.text)}`;
  const lookOf = ({ text }: Line): string => text.replace(/[\w#]/g, "x");
  return Boolean(other?.text && (formOf(line) === formOf(other) || lookOf(line) === lookOf(other)));
}
