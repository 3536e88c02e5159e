import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT } from "./workspace.ts";

/** The bodies of a Markdown file's code blocks in these languages. */
export function codeBlocks(page: string, ...languages: string[]): string[] {
  const blocks = readFileSync(resolve(ROOT, page), "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...blocks].flatMap(([, language, code]) => (languages.includes(language) ? [code] : []));
}

/** The page's one block of shell commands that has these words, to be run as it stands. */
export function commandsWith(page: string, words: string): string {
  const blocks = codeBlocks(page, "sh").filter((block) => block.includes(words));
  if (blocks.length !== 1) throw new Error(`${page} has ${blocks.length} blocks with "${words}"`);
  return blocks[0];
}
