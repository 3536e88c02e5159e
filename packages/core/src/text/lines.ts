import { readingsOf } from "./boards/forms.ts";
import type { ReadOptions } from "./read-options.ts";
import { joinLists } from "./scan/brackets.ts";
import { isTile, textsOf, widthOf } from "./scan/cells.ts";
import { type Flow, takeFrom } from "./scan/flow.ts";
import { type Line, lineOf, type Source } from "./scan/line.ts";
import { sourcesOf } from "./scan/sources.ts";

/** More than any board takes, so that as one board they are oversize. */
const MOST_LINES = 2 ** 12;

/** The lines of cells in a text. One with a doubtful comment waits for the two below it. */
export function linesIn(pieces: Flow<string>, options: ReadOptions): Flow<Line> {
  let [above, parted, inDoubt]: [Line | undefined, boolean, boolean] = [undefined, false, false];
  return takeFrom(joinLists(sourcesOf(pieces, options)), (waiting, ended) => {
    if (waiting[0].whole !== undefined && waiting.length < 3 && !ended) return undefined;
    const [source] = waiting.splice(0, 1);
    const line = settled(source, above, waiting.map(lineOf));
    parted ||= source.parted;
    inDoubt ||= /^\W*\d/.test(source.whole?.slice(source.text.length) ?? "") && !line.text.includes("#");
    if (line.run.cells.length === 0 && !line.error) {
      if (above && inDoubt && !parted) above.besideComment = true;
      return [];
    }
    [above, parted, inDoubt] = [{ ...line, parted, besideComment: inDoubt }, false, false];
    return [above];
  });
}

/** The first lines of a whole text, at most `MOST_LINES` of them. */
export function linesOf(text: string, options: ReadOptions): Line[] {
  const lines: Line[] = [];
  for (const line of linesIn([text], options)) if (line && lines.push(line) === MOST_LINES) break;
  return lines;
}

/** The line with its doubtful comment, if that makes it a row like those nearby, or a whole board. */
function settled(source: Source, above: Line | undefined, [next, afterNext]: readonly Line[]): Line {
  const cut = lineOf(source);
  if (source.whole === undefined || source.whole.length > 2 ** 15) return cut;
  const whole = lineOf({ ...source, text: source.whole });
  const [cells, width] = [textsOf(whole.run), widthOf(cut.run)];
  // A line below that is unlike the one after it is a size, not a row.
  const near = [above, afterNext?.parted === false && !alike(next, afterNext) ? undefined : next];
  if (width > 0 && near.some((line) => alike(cut, line)) && !cut.marked) return cut;
  if (source.whole[source.text.length] === "/") {
    const isLike = /\d/.test(cut.text) === /\d/.test(source.whole.slice(source.text.length));
    const isRow = isLike && width > 0 && whole.marked && Math.abs(width - widthOf(whole.rows[1])) <= 1;
    return isRow && !cut.marked ? whole : cut;
  }
  if (whole.text === "#") return near.every((line) => line?.run.cells.length === 1) ? whole : cut;
  if (/^#\d+[\s,]/.test(whole.text) && cells.some(({ length }) => length !== cells[0].length)) return cut;
  // Any word of 4, 9 or 16 letters fills a square, and so do three numbers.
  const isVague =
    width === 0 && !whole.marked && (cells.length <= 4 || !cells.every(isTile)) && !/^#\d{8}$/.test(whole.text);
  const fills = readingsOf([whole], whole.options).some(
    (it) => it.misfit === 0 && it.shape !== "open" && !it.tentative,
  );
  return near.some((line) => alike(whole, line)) || (fills && !(isVague && (above || next))) ? whole : cut;
}

function alike(line: Line, other: Line | undefined): boolean {
  const formOf = ({ run, rows, text }: Line): string =>
    `${rows.length} ${run.cells.length > 1} ${widthOf(run)} ${/\d/.test(text)}`;
  const outline = ({ text }: Line): string => text.replace(/[\w#]/g, "x");
  return other !== undefined && (formOf(line) === formOf(other) || outline(line) === outline(other));
}
