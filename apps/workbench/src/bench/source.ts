import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

export function hashOf(contents: readonly (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content).update("\0");
  return hash.digest("hex").slice(0, 16);
}

/** A hash of the bundle whose entry is `main`. Unlike a commit, it covers edits that are not committed. */
export function hashOfBundle(main: string): string {
  const folder = dirname(realpathSync(main));
  const names = readdirSync(folder).filter((name) => name.endsWith(".js"));
  return hashOf(names.sort().map((name) => readFileSync(join(folder, name))));
}

/** A hash of the file that a command runs, as in `./a.out` or `python3 -O mine.py`. Other commands have none. */
export function hashOfCommand(command: string): string | undefined {
  const words = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  const [program, script] = words.filter((word) => !/^-|^\w+=/.test(word));
  const contents = [program, script].flatMap(contentOf);
  return contents.length > 0 ? hashOf(contents) : undefined;
}

function contentOf(word: string): Buffer[] {
  try {
    return statSync(word).isFile() ? [readFileSync(word)] : [];
  } catch {
    return [];
  }
}
