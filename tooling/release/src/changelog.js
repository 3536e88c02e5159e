// node changelog.js add|remove, in a package, before and after it is packed.
// A tarball from a checkout holds changes that no version names yet, so its changelog lists them as unreleased.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import readChangesets from "@changesets/read";

const FILE = "CHANGELOG.md";
/** A change's own lines are indented, so only the next version's heading ends it. */
const UNRELEASED = /\n## Unreleased\n.*?(?=\n## |$)/s;

const { name } = JSON.parse(readFileSync("package.json", "utf8"));
const title = `# ${name}\n`;
const released = (existsSync(FILE) ? readFileSync(FILE, "utf8") : title).replace(title, "").replace(UNRELEASED, "");
const changes = (process.argv[2] === "add" ? await readChangesets("../..") : [])
  .filter(({ releases }) => releases.some((release) => release.name === name))
  .map(({ summary }) => `\n- ${summary.replace(/\n(?=.)/g, "\n  ")}\n`);
const sections = (changes.length > 0 ? `\n## Unreleased\n${changes.join("")}` : "") + released;

if (sections) writeFileSync(FILE, title + sections);
else rmSync(FILE, { force: true });
