import { isTile } from "./cells.ts";

/** What a spreadsheet shows for a formula that failed, in any language, or for a cell too narrow. */
const ERROR_CELL = /^#(?:[^\sa-z,;]{2,12}[!?]|[^\s\da-z,;]{1,8}[/_][^\s\da-z,;]{1,8}|N[AV]\b|#*(?=[,;]\S))/;

/** The line up to its `#` or `//` comment. But `#` may be a cell, so if tiles follow it, the line with them comes second. */
export function withoutComment(line: string, blank?: string): string[] {
  const [text] = line.split(/(?<!:)\/\//, 1);
  let doubt: number | undefined;
  const upTo = (end?: number): string[] => (doubt === undefined ? [end] : [doubt, end]).map((at) => text.slice(0, at));
  for (const { 0: part, index } of text.matchAll(/(?<!\d-)#+(?!-\d)[^#]*/g)) {
    if (ERROR_CELL.test(part.slice(0, 20)) && (index > 0 || !/^#\w+[!?](?:\s*$| [a-z]{2})/i.test(part))) continue;
    const isPacked = /^#\w/.test(part) || /\w/.test(text[index - 1] ?? "");
    const words = part.slice(1).match(/[^\s,;|/[\](){}"']+/g) ?? [];
    const areTiles = words.every((it) => (isPacked ? /^[\w-]+$/.test(it) : isTile(it) || /^-?\d[\d_-]*$/.test(it)));
    if (!areTiles) return upTo(index);
    if (blank !== "#" && !/^#[^[({]*[\])}]/.test(part)) doubt ??= index;
  }
  return upTo();
}
