import type { Size } from "../puzzle/errors.ts";
import { isSide, MAX_SIDE } from "../puzzle/validate.ts";

export { count, place } from "../puzzle/naming.ts";

export const SIDES = [...Array(MAX_SIDE + 1).keys()].filter(isSide);

/** A user's text as a message may show it: short, and with no control character. */
export function quote(text: string): string {
  const short = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  return JSON.stringify(short).replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

export const shapeOf = ({ height, width }: Size): string => `${height}x${width}`;

export const lastOf = <T>(items: readonly T[]): T => items[items.length - 1];

export const countOf = <T>(all: readonly T[], test: (item: T, at: number) => unknown) => all.filter(test).length;
