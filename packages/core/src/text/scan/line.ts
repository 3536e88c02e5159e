import type { BoardError } from "../../puzzle/errors.ts";
import type { ReadOptions } from "../read-options.ts";
import { isInteger, type Rows, split, textsOf } from "./cells.ts";

/** A line of text, without its label and comment. */
export interface Source {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** The text with its comment, if that may instead be part of the board. */
  readonly whole?: string;
  /** An empty line or a heading comes before it. */
  readonly parted: boolean;
  /** The caller's options, with the rules that the text has stated so far. */
  readonly options: ReadOptions;
  /** Why it cannot be part of any board. */
  readonly error?: BoardError;
}

/** A line's cells. A list in brackets is one line, however many it takes. */
export interface Line extends Source, Rows {
  /** Beside it, a `#` before numbers was taken for a comment, which is a guess. */
  besideComment?: boolean;
}

export function lineOf(source: Source): Line {
  return { ...source, text: source.text.trim(), ...split(source.error ? "" : source.text, source.number) };
}

/** The numbers of a line that could be a size or a count, or else none. */
export function numbersOn(line: Line | undefined): number[] {
  const words = !line || line.run.cells.length > 2 || line.run.kind || line.marked ? [] : textsOf(line.run);
  return words.every(isInteger) ? words.map(Number) : [];
}
