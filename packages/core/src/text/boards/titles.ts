// A line of words is a title only if it could not be a row with a slip in it.
import { isBlankMark, isTile, numbersOn, widthOf } from "../scan/cells.ts";
import type { Line } from "../scan/lines.ts";
import { countOf } from "../text.ts";
import { type Block, choose } from "./choose.ts";
import type { Setting } from "./forms.ts";

/** Titles that say what they are, although they may have a row's form. */
export const NAMED_TITLE =
  /^(?:(?:case|puzzle|board|test|level|problem|[a-z]{3,} ?[:=]) \d+|\d+(?: ?x ?\d+)?[- ]puzzle|end of \w+)\W{0,9}$/i;

/** Reads all the lines as one board, but for titles above and below it. */
export function readBoard(all: readonly Line[], setting: Setting = all[0].options): Block {
  const sample = sampleOf(all);
  // A size tells where its letters begin, whatever word is above it.
  let [start, end] = [Number(/^[a-z]+\n\d+ \d+$/i.test(`${all[0].text}\n${all[1]?.text}`)), all.length];
  while (start < end - 1 && isTitle(all[start], sample)) start++;
  while (start < end - 1 && isTitle(all[end - 1], sample)) end--;
  return choose(all.slice(start, end), setting, [...all.slice(0, start), ...all.slice(end)]);
}

/** The widest line that is surely a row: one without words, or else one with a blank. One that may be a size is last. */
export function sampleOf(lines: readonly Line[]): Line | undefined {
  const plain = lines.filter((line) => !hasWords(line) && !NAMED_TITLE.test(line.text));
  const rows = plain.filter((line) => numbersOn(line).length === 0 || /^\d{3}/.test(line.text));
  const withBlank = lines.filter(({ text }) => /_|^(?:[a-z ]*[*.?-][a-z ]*|[A-Z ]*[*.?-][A-Z ]*)$/.test(text));
  const samples = [rows, withBlank, plain.slice(1)].find(({ length }) => length > 0);
  return samples?.reduce((widest, line) => (widthOf(line) >= widthOf(widest) ? line : widest));
}

/** Whether `line` is words for people, or a spreadsheet's names for its columns, beside a `sample` row of the board. */
export function isTitle(line: Line, sample: Line | undefined): boolean {
  if (NAMED_TITLE.test(line.text)) return true;
  if (!sample || line === sample) return false;
  if (/^A,B,C(?:,[A-Z])*$/.test(`${line.cells}`)) return !/[a-z]/i.test(sample.text);
  return hasWords(line) && !couldBeRow(line, sample);
}

function couldBeRow({ cells: words, text }: Line, sample: Line): boolean {
  const [{ cells }, width] = [sample, widthOf(sample)];
  const isNumeric = sample.text.replace(/\D/g, "").length > sample.text.replace(/null|none|[^ac-wyz]/gi, "").length;
  // Where each tile shows, a slip spoils just one. Digits show even with nothing, or a dash, between them.
  const digits = /\d-\d/.test(sample.text) ? /[^\s-]+/g : /[\d_]|[^\d_\s]+/g;
  const pieces = isNumeric && cells.length < width ? (text.match(digits) ?? []) : words;
  const tiles = countOf(pieces, isTile);
  if (tiles >= Math.min(width, 4) || (tiles >= Math.max(1, width - 1) && pieces.length <= width)) return true;
  if (isNumeric) return false;
  // Among letters, a slip adds a space or a letter, drops one, or changes one word. A change of case is another.
  const isLike = !/^[A-Z]/.test(text) || (/[A-Z]/.test(sample.text) && !/^[A-Z][a-z]/.test(text));
  const isSpelt = countOf(cells, isTile) >= width - 1 && width > 2;
  const slips = Math.abs(words.join("").length - width) + Math.abs(words.length - (isSpelt ? 1 : cells.length));
  if (text.includes("_") || slips <= (isLike ? 2 : 1)) return true;
  const odd = countOf(words, (word, at) => word.length !== cells[at]?.length);
  return isLike && !isSpelt && odd < 2 && [1, cells.length].includes(words.length);
}

/** It has a word, and nothing that only a board has: a `#`, brackets round it, a size before it, or marked rows. */
function hasWords({ cells, text, marked }: Line): boolean {
  const isBoard = /#|^[[({]|^\d+[\s,]+\d+\s|^\d+x\d+:/.test(text) || (marked && !/[A-Z][a-z]{2}|:\/\//.test(text));
  return !isBoard && cells.some((word) => /[a-z\xC0-\uFFFC]{2}/i.test(word) && !isBlankMark(word));
}
