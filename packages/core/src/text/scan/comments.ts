import { isTile } from "./cells.ts";

/** What a spreadsheet shows for a formula that failed, in any language, or for a cell too narrow. */
const ERROR_CELL = /^#(?:[^\sa-z,;]{2,12}[!?]|[^\s\da-z,;]{1,8}[/_][^\s\da-z,;]{1,8}|N[AV]\b|#*(?=[,;]\S))/;

/**
 * The line up to its `#` or `//` comment. But `#` may be a cell and `//` may part rows, so where tiles follow the mark,
 * the line with them comes second.
 */
export function withoutComment(text: string, blank?: string): string[] {
  let doubt: number | undefined;
  let end = text.length;
  for (const { 0: part, index } of text.matchAll(/(?:(?<!\d-)#+(?!-\d)|(?<!:)\/\/).*?(?=#|\/\/|$)/gs)) {
    const isPacked = /^(?:#\w|\/\/)/.test(part) || /\w/.test(text[index - 1] ?? "");
    const words = part.replace(/^(?:#|\/\/)/, "").match(/[^\s,;|/[\](){}"']+/g) ?? [];
    if (ERROR_CELL.test(part.slice(0, 20)) && (index > 0 || !/^#\w+[!?](?:\s*$| [a-z]{2})/i.test(part))) continue;
    if (!words.every((word) => (isPacked ? /^[\w-]+$/.test(word) : isTile(word) || /^-?\d[\d_-]*$/.test(word)))) {
      end = index;
      break;
    }
    const isInBrackets = /^#[^[({]*[\])}]/.test(part);
    if (part[0] !== blank && !isInBrackets) doubt ??= index;
  }
  return doubt === undefined ? [text.slice(0, end)] : [text.slice(0, doubt), text.slice(0, end)];
}
