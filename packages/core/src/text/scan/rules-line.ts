//   header = ["#"] "rules:" (name "=" value)+        # rules: metric=tiles goal=blank-first size=4x4
import { type BoardError, malformed, type Remedy, type Size } from "../../puzzle/errors.ts";
import { isSide, METRICS } from "../../puzzle/validate.ts";
import type { ReadOptions } from "../read-options.ts";
import { quote, shapeOf } from "../text.ts";

/** A comment that only talks of rules, like `# Rules: the usual ones`, stays a comment. */
const HEADER = /^[\s#/"]*(?:rules\s*:\s*(?=\w+\s*[=:])|(?=metric\s*[=:]\s*(?:tiles|slides)\b))/i;
const RULE = /(\w+) ?[=:] ?(?:"([^"]*)"|'([^']*)'|([^\s,;"]+))|[^\s,;"]+/g;

const textOf = (value?: string | Size): string =>
  typeof value === "object" ? shapeOf(value) : `${value}`.toLowerCase();

/** The options in force below the line, if it states rules. It is an error if the caller's disagree. */
export function rulesOn(text: string, line: number, given: ReadOptions): ReadOptions | BoardError | undefined {
  const [opening] = HEADER.exec(text) ?? [];
  if (opening === undefined) return undefined;
  const details = { reason: "bad-rules", place: { line } } as const;
  let options = given;
  for (const [rule, name = "", ...values] of text.slice(opening.length).split(" # ", 1)[0].matchAll(RULE)) {
    const stated = ruleOf(name.toLowerCase(), values.join(""));
    const example = "metric=tiles goal=blank-first size=4x4 blank=16";
    if (!stated) return malformed(`${quote(rule)} is not a rule: write some of "${example}"`, details);
    const [theirs, ours] = [stated.value, given[stated.option as "size"] ?? stated.value].map(textOf);
    const conflict = `the text states the ${stated.option} ${quote(theirs)}, but ${quote(ours)} was asked for`;
    if (theirs !== ours) return malformed(conflict, { ...details, remedies: [stated] });
    options = { ...options, [stated.option]: stated.value };
  }
  return options;
}

function ruleOf(option: string, value: string): Remedy | undefined {
  const to = "follow the text";
  const metric = METRICS.find((known) => known === value.toLowerCase());
  const [height, width] = /^(\d+)x(\d+)$/i.exec(value)?.slice(1).map(Number) ?? [];
  if (option === "metric" && metric) return { option, value: metric, to };
  if (option === "size" && isSide(height) && isSide(width)) return { option, value: { height, width }, to };
  return (option === "goal" || option === "blank") && value ? { option, value, to } : undefined;
}
