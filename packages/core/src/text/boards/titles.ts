// A line of words is a title only if it could not be a row with a slip in it.
import { isBlankMark, isInteger, isTile, textsOf, widthOf } from "../scan/cells.ts";
import type { Line } from "../scan/line.ts";
import { countOf, lastOf } from "../text.ts";

/** Titles that say what they are, although they may have a row's form. */
const NAMED =
  /^(?:(?:case|puzzle|board|test|level|problem|[a-z]{3,} ?[:=]) \d+|\d+(?: ?x ?\d+)?[- ]puzzle|end of \w+)\W{0,9}$/i;

export const isNamedTitle = ({ text }: Line): boolean => NAMED.test(text);
export const caseOf = (text: string): string => `${/[a-z]/.test(text)} ${/[A-Z]/.test(text)}`;

/** The line that best shows what the board's rows look like: the widest that is surely one. */
export function sampleOf(lines: readonly Line[]): Line {
  const sure = lines.filter((line) => !hasWords(line) || /^(?![a-z]{2,}_[a-z]{3,}$).*_/is.test(line.text));
  const rows = sure.filter(
    (line) => !/^\d+(?:[ ,x]+\d+)?$/.test(line.text) || (line.run.cells.length === 1 && /^\d{3}/.test(line.text)),
  );
  const withMark = lines.filter(({ text }) => /^(?:[a-z]*[*.?-][a-z]*|[A-Z]*[*.?-][A-Z]*)$/.test(text));
  // Two numbers alone are a size if no other line has a number.
  const isNumeric =
    countOf(lines, (line) => textsOf(line.run).some(isInteger) && !isNamedTitle(line)) > 1 || sure.length > 1;
  const samples = [rows, withMark, isNumeric ? sure : []].find(({ length }) => length > 0) ?? [lastOf(lines)];
  return samples.reduce((best, line) => (widthOf(line.run) >= widthOf(best.run) ? line : best));
}

/** Whether `line` is words for people, judged beside a `sample` line of the board. */
export function isTitle(line: Line, sample: Line): boolean {
  const words = textsOf(line.run);
  if (line === sample || line.error) return false;
  // A spreadsheet's own names for its columns.
  if (/^A,B,C(?:,[A-Z])*$/.test(words.join()) && !/[a-z]/i.test(sample.text)) return true;
  return isNamedTitle(line) || (hasWords(line) && ((sample.run.kind && sample.marked) || !couldBeRow(line, sample)));
}

function couldBeRow({ run, text }: Line, sample: Line): boolean {
  const isDashed = /\d-\d/.test(sample.text);
  const words = textsOf(run).flatMap((word) => (isDashed ? word.split("-") : word));
  const cells = textsOf(sample.run);
  const width = isDashed ? sample.text.split("-").length : widthOf(sample.rows[0] ?? sample.run);
  const tiles = countOf(words, isTile);
  const junk = words.filter((word, at) => !isTile(word) && (at === 0 || isTile(words[at - 1]))).length;
  if (tiles >= Math.min(width, 4) || (tiles >= Math.max(1, Math.min(width - 1, 3)) && junk === 1)) return true;
  if (/[1-9]/.test(sample.text) && !hasWords(sample) && !(/_/.test(sample.text) && /[a-z]/i.test(sample.text))) {
    return words.length === 1 && cells.length === 1 && text.replace(/[^\d_]/g, "").length >= Math.min(width - 1, 3);
  }
  // Among letters, the slips are a letter or a space too many or too few.
  const isLike = [caseOf(text), caseOf("Aa")].includes(caseOf(sample.text));
  if (text.includes("_") || (isLike && /^[a-z]+$/i.test(text))) return true;
  const odd = countOf(words, (word, at) => word.length !== cells[at]?.length);
  if (isLike && words.length === cells.length && odd === 1) return true;
  const letters = words.join("").replace(/[^a-z]+/gi, "?").length;
  const slips =
    Math.abs(letters - widthOf(sample.run)) + Math.abs(words.length - (cells.every(isTile) ? 1 : cells.length));
  return slips <= (isLike ? 2 : 1);
}

/** It has a word, and nothing that only a board has: a `#`, brackets round it, a size before it, or marked rows. */
function hasWords({ run, text, marked }: Line): boolean {
  const isBoard = run.kind || /#|^\d+[\s,]+\d+\s|^\d+x\d+:/.test(text) || (marked && !/[A-Z][a-z]{2}|:\/\//.test(text));
  return !isBoard && textsOf(run).some((word) => /[a-z\xC0-\uFFFC]{2}/i.test(word) && !isBlankMark(word));
}
