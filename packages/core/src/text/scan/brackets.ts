import { malformed } from "../../puzzle/errors.ts";
import { lastOf } from "../text.ts";
import type { Flow } from "./flow.ts";
import { MAX_BOARD_TEXT, type Source, tooLong } from "./sources.ts";

const OPENS_LIST = /^[\s\d]*[[({]\s*(?:$|[[({\d"'_#-]|none|null|[a-z][\s,\]])/i;

const depthOf = (text: string): number => text.replace(/[^[({]/g, "").length - text.replace(/[^\])}]/g, "").length;
const openingOf = (text: string): string => /^[\s\d[({]*/.exec(text)?.[0] ?? "";

/** Joins the lines of each list in brackets. */
export function* joinLists(sources: Flow<Source>): Flow<Source> {
  let [list, depth, length]: [Source[], number, number] = [[], 0, 0];
  function* close(): Flow<Source> {
    const [first] = list;
    const text = list.map((it, at) => "\n".repeat(it.number - (list[at - 1] ?? it).number) + it.text).join("");
    const unmatched = "the brackets do not match: a list of rows looks like [[1,2],[0,3]]";
    const error = depth === 0 ? undefined : malformed(unmatched, { place: { line: first.number } });
    if (first) yield { ...first, text, whole: undefined, error: length > MAX_BOARD_TEXT ? tooLong() : error };
    [list, depth, length] = [[], 0, 0];
  }
  for (const source of sources) {
    if (source && list.length > 0 && beginsAnother(source, list, depth)) yield* close();
    if (!source || (list.length === 0 && !OPENS_LIST.test(source.text))) yield source;
    else {
      length += source.text.length + source.number - (lastOf(list) ?? source).number;
      depth += depthOf(source.text);
      list.push(source);
      if (length > MAX_BOARD_TEXT) return yield* close();
      if (depth <= 0) yield* close();
    }
  }
  yield* close();
}

/** A line whose tiles lie deeper in brackets than an unclosed list's do, or outside them, is the next board. */
function beginsAnother({ text, parted, error }: Source, list: readonly Source[], depth: number): boolean {
  const head = list.slice(0, 4).reduce((all, source) => all + source.text.slice(0, 100), "");
  if (error || (/^\s*\w/.test(text) && (parted || /[\])}]$/.test(lastOf(list).text.trimEnd().slice(-1))))) return true;
  return openingOf(head).length < head.length && depth + depthOf(openingOf(text)) > depthOf(openingOf(head));
}
