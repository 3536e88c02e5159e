import { strategies } from "@slidewise/solver";
import { InvalidArgumentError } from "commander";

export const STRATEGY_NAMES = strategies.map(({ name }) => name);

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
  const [, height, width = height] = /^([2-9]|10)(?:x([2-9]|10))?$/i.exec(text) ?? [];
  if (!height) throw new InvalidArgumentError("Give HEIGHTxWIDTH with both sides from 2 to 10, like 4x6.");
  return { height: Number(height), width: Number(width) };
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

/** Gathers `--strategy beam,greedy --strategy exact`. */
export function strategyList(text: string, earlier: string[] = []): string[] {
  const names = text === "all" ? STRATEGY_NAMES : text.split(",").map((name) => name.trim());
  if (names.every((name) => STRATEGY_NAMES.includes(name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`Choose from ${STRATEGY_NAMES.join(", ")}, or all.`);
}

export function gather(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}
