import { existsSync } from "node:fs";
import { decodeText, GOAL_NAMES, MAX_SIDE, MIN_SIDE } from "@slidewise/core";
import { InvalidArgumentError } from "commander";
import { MAX_BOARD_BYTES, readUpTo } from "./read-file.ts";

/** Timers overflow after 24 days, so a limit needs a bound. */
const MAX_SECONDS = 86_400;

/** More seeds than this are a slip of the finger. */
const MAX_SEEDS = 100_000;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = text.trim() ? Number(text) : Number.NaN;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} to 2^53 - 1` : `${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number from ${range}.`);
  };
}

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(`Give seconds above 0 and up to ${MAX_SECONDS}, like 4 or 0.5.`);
}

/** `seedList("1-3,7")` is `[1, 2, 3, 7]`. */
export function seedList(text: string): number[] {
  const seeds = new Set<number>();
  for (const part of text.split(",")) {
    const [, from, to = from] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(part.trim()) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first <= last && Number.isSafeInteger(last))) {
      throw new InvalidArgumentError("Give a seed, a rising range or a list of them, like 7, 1-50 or 1-5,9.");
    }
    if (seeds.size + last - first >= MAX_SEEDS) throw new InvalidArgumentError(`Give at most ${MAX_SEEDS} seeds.`);
    for (let seed = first; seed <= last; seed++) seeds.add(seed);
  }
  return [...seeds];
}

export function size(text: string): { height: number; width: number } {
  const [, first, second = first] = /^(\d+)(?:\s*[x×,]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  const [height, width] = [Number(first), Number(second)];
  if (Math.min(height, width) >= MIN_SIDE && Math.max(height, width) <= MAX_SIDE) return { height, width };
  throw new InvalidArgumentError(`Give HEIGHTxWIDTH with both sides from ${MIN_SIDE} to ${MAX_SIDE}, like 4x6.`);
}

export function blank(text: string): string {
  if (/^[^\s,;|/"'[\](){}]+$/.test(text)) return text;
  throw new InvalidArgumentError("Give one cell as the board writes it, like 24 or x.");
}

/** A goal's name or its board's text. A file stands for what it holds. */
export function goal(text: string): string {
  const name = [...GOAL_NAMES, "next"].find((known) => known === text.toLowerCase());
  if (name) return name;
  if (!existsSync(text) && !/\w\.[a-z]{2,4}$/i.test(text)) return text;
  const bytes = readUpTo(text, MAX_BOARD_BYTES);
  if (bytes.length > MAX_BOARD_BYTES) throw new InvalidArgumentError("The file is over 1 MiB, too long for a board.");
  return decodeText(bytes);
}

export function alphabet(text: string): number | "distinct" {
  if (text === "distinct") return text;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 26) return Number(text);
  throw new InvalidArgumentError('Give a number of letters from 1 to 26, or "distinct".');
}

export function shard(text: string): { index: number; count: number } {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count && count <= MAX_SEEDS) return { index, count };
  throw new InvalidArgumentError("Give I/N with I from 1 to N, like 2/8.");
}

export function gather(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
